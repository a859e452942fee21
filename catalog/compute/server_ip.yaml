description: An address of a server.
path: /servers/{server_id}/ips
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
  addresses: {access: read_only}
