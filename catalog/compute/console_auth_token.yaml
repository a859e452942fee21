description: Where a console's token leads.
path: /os-console-auth-tokens
operations: [read]
key: console
microversion: {preferred: "2.99"}
attributes:
  id: {type: string, access: read_only}
  instance_uuid: {type: string, access: read_only}
  host: {access: read_only}
  port: {access: read_only}
  tls_port: {access: read_only}
