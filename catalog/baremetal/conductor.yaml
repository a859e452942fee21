description: An Ironic process that manages nodes.
path: /conductors
operations: [read, list]
list_key: conductors
id: hostname
name: hostname
microversion: {minimum: "1.49", preferred: "1.49"}
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  hostname: {access: read_only}
  conductor_group: {access: read_only}
  alive: {type: bool, access: read_only}
  links: {type: list, access: read_only}
  drivers: {type: list, access: read_only}
