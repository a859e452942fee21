# Destroy removes the record of the import, and leaves the zone that it made.
typed_name: polystack_dns_zone_import
description: Creates a zone from a zone file.
verified: true
path: /zones/tasks/imports
operations: [create, read, delete, list]
list_key: imports
create: {content: [zone_file], media_type: text/dns}
status: {ready: [COMPLETE], failed: [ERROR], reason: message, on_delete: gone}
use: [project, links]
attributes:
  id: {type: string, access: read_only, description: The zone import's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  message: {type: string, access: read_only, filter: message, repeats_input: true, description: Why it failed.}
  status:
    type: string
    access: read_only
    filter: status
    description: The zone import's status, such as `COMPLETE` or `ERROR`.
  updated_at: {type: string, access: read_only, description: When it last changed.}
  version: {type: int, access: read_only, description: A number that rises with each change.}
  zone_id: {type: string, access: read_only, filter: zone_id, ref: dns/zone, description: The zone that it has made.}
  zone_file:
    type: string
    place: content
    access: create_only
    required: true
    never_returned: true
    description: The text of the zone file.
