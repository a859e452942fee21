description: A key and value that describe a deployable.
path: /attributes
operations: [create, read, delete, list]
list_key: attributes
id: uuid
attributes:
  id: {read: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  deployable_id: {required: true}
  key: {required: true}
  value: {required: true}
  updated_at: {type: string, access: read_only}
  uuid: {type: string, access: read_only}
