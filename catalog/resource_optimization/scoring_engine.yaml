description: A model that Watcher's strategies can consult.
path: /scoring_engines
operations: [read, list]
list_key: scoring_engines
id: uuid
attributes:
  id: {wire: uuid, type: string, access: read_only}
  description: {type: string, access: read_only}
  links: {access: read_only}
  metainfo: {access: read_only}
  name: {type: string, access: read_only}
