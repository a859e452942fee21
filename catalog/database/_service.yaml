aliases: [trove]
endpoint: {catalog_types: [database], version: v1.0, project_in_url: true}
go:
  openstack_db_configuration_v1: {refused: no built-in type matches it}
