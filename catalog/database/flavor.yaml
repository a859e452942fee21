description: A size of database server.
path: /flavors
operations: [read, list]
key: flavor
list_key: flavors
attributes:
  id: {type: string, access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only}
  ram: {access: read_only}
