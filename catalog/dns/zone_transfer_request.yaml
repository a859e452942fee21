typed_name: polystack_dns_zone_transfer_request
description: An offer of a zone to another project.
verified: true
path: /zones/tasks/transfer_requests
list_key: transfer_requests
create: {path: "/zones/{zone_id}/tasks/transfer_requests"}
update: {method: PATCH}
use: [description, project, timestamps]
attributes:
  id: {type: string, access: read_only, description: The zone transfer request's id.}
  target_project_id:
    type: string
    access: create_only
    ref: identity/project
    must_exist: []
    description: The only project that may accept. Unset, any that has the key.
  zone_name: {type: string, access: read_only, description: The zone's domain.}
  key: {type: string, access: read_only, secret: true, description: The secret with which the other project accepts.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: Whether the offer is open (`ACTIVE`) or has been accepted (`COMPLETE`).
  zone_id: {type: string, access: create_only, required: true, ref: dns/zone, description: The zone to offer.}
go:
  openstack_dns_transfer_request_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    required: [zone_id]
    optional: [description, value_specs, disable_status_check: {to: wait, negated: true, default: false}]
    computed: [target_project_id, key: {to: key, sensitive: false, refused: Designate makes the key}]
