typed_name: polystack_dns_quota
description: A project's DNS quotas.
verified: true
path: /quotas/{project_id}
form: singleton
operations: [read, update, delete]
headers: {X-Auth-All-Projects: "true"}
update: {method: PATCH}
attributes:
  api_export_size: {type: int, refuses_null: true}
  recordset_records: {type: int, refuses_null: true}
  zone_records: {type: int, refuses_null: true}
  zone_recordsets: {type: int, refuses_null: true}
  zones: {type: int, refuses_null: true}
  project_id:
    aliases: [project]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_dns_quota_v2: {parents: {project_id: "{project_id}"}, only_in: "3.4"}
law_exceptions:
  removed:
    Designate resets all limits or none, and does not show their defaults:
      [api_export_size, recordset_records, zone_records, zone_recordsets, zones]
