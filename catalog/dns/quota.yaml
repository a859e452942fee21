typed_name: polystack_dns_quota
description: A project's DNS quotas.
verified: true
path: /quotas/{project_id}
form: singleton
operations: [read, update, delete]
headers: {X-Auth-All-Projects: "true"}
update: {method: PATCH}
attributes:
  api_export_size: {type: int, refuses_null: true, description: The most record sets in a zone that is exported.}
  recordset_records: {type: int, refuses_null: true, description: The most records in one record set.}
  zone_records: {type: int, refuses_null: true, description: The most records in one zone.}
  zone_recordsets: {type: int, refuses_null: true, description: The most record sets in one zone.}
  zones: {type: int, refuses_null: true, description: The most zones.}
  project_id:
    aliases: [project]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_dns_quota_v2:
    only_in: "3.4"
    id: "{project_id}/{region}"
    import_id: ["{project_id}/{region}", "{project_id}"]
    parents: {project_id: "{project_id}"}
    timeouts: [create, update, delete]
    stays: true
    required: [project_id]
    computed:
      - api_export_size: {keeps_zero: true}
      - recordset_records: {keeps_zero: true}
      - zone_records: {keeps_zero: true}
      - zone_recordsets: {keeps_zero: true}
      - zones: {keeps_zero: true}
law_exceptions:
  removed:
    Designate resets all limits or none, and does not show their defaults:
      [api_export_size, recordset_records, zone_records, zone_recordsets, zones]
