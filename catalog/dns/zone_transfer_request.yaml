typed_name: polystack_dns_zone_transfer_request
description: An offer of a zone to another project.
verified: true
path: /zones/tasks/transfer_requests
list_key: transfer_requests
create: {path: "/zones/{zone_id}/tasks/transfer_requests"}
update: {method: PATCH}
use: [description, project, timestamps]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  target_project_id: {type: string, access: create_only, ref: identity/project, must_exist: []}
  zone_name: {type: string, access: read_only}
  key: {type: string, access: read_only, secret: true}
  status: {type: string, access: read_only, filter: status, follows: ["*"], description: Its present status.}
  zone_id: {type: string, access: create_only, required: true, ref: dns/zone}
go:
  openstack_dns_transfer_request_v2: {only_in: "3.4"}
