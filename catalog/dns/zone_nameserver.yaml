description: A name server that serves a zone.
path: /zones/{zone_id}/nameservers
operations: [list]
list_key: nameservers
id: hostname
attributes:
  id: {read: hostname, type: string, access: read_only}
  zone_id: {type: string, place: path, access: create_only, required: true, ref: dns/zone}
  hostname: {access: read_only}
  priority: {access: read_only}
