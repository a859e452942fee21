description: An extension that Neutron's API has.
path: /extensions
operations: [read, list]
key: extension
list_key: extensions
id: alias
attributes:
  id: {read: alias, type: string, access: read_only}
  alias: {access: read_only}
  description: {type: string, access: read_only}
  links: {type: list, access: read_only}
  name: {type: string, access: read_only}
  updated_at: {wire: updated, type: string, access: read_only}
