description: A zone in which shares can be placed.
path: /availability-zones
operations: [list]
key: availability_zone
list_key: availability_zones
microversion: {minimum: "2.7", preferred: "2.7"}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
go:
  data.openstack_sharedfilesystem_availability_zones_v2:
    hook: share_zones
    lists: names
    optional: []
