typed_name: polystack_dns_zone_transfer_accept
description: Takes over a zone that another project has offered.
verified: true
path: /zones/tasks/transfer_accepts
operations: [create, read, list]
list_key: transfer_accepts
status: {ready: [COMPLETE], failed: [ERROR]}
use: [project]
attributes:
  id: {type: string, access: read_only, description: The zone transfer accept's id.}
  zone_transfer_request_id:
    type: string
    required: true
    ref: dns/zone_transfer_request
    description: The offer to accept.
  created_at: {type: string, access: read_only, description: When it was created.}
  key: {type: string, required: true, never_returned: true, secret: true, description: The offer's secret.}
  status: {type: string, access: read_only, description: "The transfer's status, such as `COMPLETE` or `ERROR`."}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  zone_id: {type: string, access: read_only, ref: dns/zone, description: The zone that was taken over.}
go:
  openstack_dns_transfer_accept_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    required: [zone_transfer_request_id, key: {sensitive: false}]
    optional: [value_specs, disable_status_check: {to: wait, negated: true, default: false}]
