description: A kind of profile, with its schema.
path: /profile-types
operations: [read, list]
key: profile_type
list_key: profile_types
id: name
attributes:
  id: {read: name, type: string, access: read_only}
  name: {type: string, access: read_only}
  schema: {access: read_only}
  support_status: {type: string, access: read_only}
