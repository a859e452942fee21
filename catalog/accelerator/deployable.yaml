description: A part of a device that can be given to a server.
path: /deployables
operations: [read, list]
list_key: deployables
id: uuid
attributes:
  id: {wire: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  device_id: {access: read_only}
  name: {type: string, access: read_only}
  num_accelerators: {access: read_only}
  parent_id: {access: read_only}
  root_id: {access: read_only}
  updated_at: {type: string, access: read_only}
