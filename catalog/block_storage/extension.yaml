description: An extension that Cinder's API has.
path: /extensions
operations: [list]
list_key: extensions
id: alias
attributes:
  id: {type: string, access: read_only}
  alias: {type: string, access: read_only}
  description: {type: string, access: read_only}
  links: {type: list, access: read_only}
  name: {type: string, access: read_only}
  updated_at: {wire: updated, type: string, access: read_only}
