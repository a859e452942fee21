typed_name: polystack_dns_zone_export
description: A zone file made from a zone.
verified: true
path: /zones/tasks/exports
operations: [create, read, delete, list]
list_key: exports
create: {path: "/zones/{zone_id}/tasks/export", body: false}
status: {ready: [COMPLETE], failed: [ERROR], reason: message, on_delete: gone}
use: [project, links]
attributes:
  id: {type: string, access: read_only, description: The zone export's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  message: {type: string, access: read_only, repeats_input: true, description: Why it failed.}
  status:
    type: string
    access: read_only
    filter: status
    description: The zone export's status, such as `COMPLETE` or `ERROR`.
  updated_at: {type: string, access: read_only, description: When it last changed.}
  version: {type: int, access: read_only, description: A number that rises with each change.}
  zone_id: {type: string, required: true, filter: zone_id, ref: dns/zone, description: The zone to export.}
  location: {type: string, access: read_only, description: Where the zone file can be fetched.}
