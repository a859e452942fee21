description: The key manager quotas that hold for the signed-in project.
path: /quotas
form: singleton
operations: [read]
key: quotas
list_key: quotas
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  secrets: {access: read_only}
  orders: {access: read_only}
  containers: {access: read_only}
  consumers: {access: read_only}
  cas: {access: read_only}
