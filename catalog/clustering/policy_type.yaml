description: A kind of policy, with its schema.
path: /policy-types
operations: [read, list]
key: policy_type
list_key: policy_types
id: name
attributes:
  id: {read: name, type: string, access: read_only}
  name: {type: string, access: read_only}
  schema: {access: read_only}
  support_status: {type: string, access: read_only}
