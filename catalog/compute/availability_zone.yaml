description: A zone in which servers can be placed.
path: /os-availability-zone
operations: [list]
list_key: availabilityZoneInfo
id: zoneName
attributes:
  id: {type: string, access: read_only}
  name: {wire: zoneName, type: string, access: read_only}
  state: {wire: zoneState, access: read_only}
  hosts: {access: read_only}
go:
  data.openstack_compute_availability_zones_v2:
    lists: names
    optional: [state: {to: state.available, type: string, default: available, values: {available: true, unavailable: false}}]
