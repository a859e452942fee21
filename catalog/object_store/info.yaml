description: The object store's features and limits.
path: /info
root: unversioned
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  bulk_delete: {type: map, access: read_only}
  swift: {type: map, access: read_only}
  slo: {type: map, access: read_only}
  staticweb: {type: map, access: read_only}
  tempurl: {type: map, access: read_only}
