aliases: [trove]
endpoint: {catalog_types: [database], version: v1.0, project_in_url: true}
