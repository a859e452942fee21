description: A shard of nodes, with their number.
path: /shards
operations: [list]
list_key: shards
id: name
microversion: {minimum: "1.82", preferred: "1.82"}
attributes:
  id: {read: name, type: string, access: read_only}
  name: {type: string, access: read_only}
  count: {type: int, access: read_only}
