description: An aim for which Watcher can optimise the cloud.
path: /goals
operations: [read, list]
list_key: goals
id: uuid
attributes:
  id: {wire: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  deleted_at: {type: string, access: read_only}
  efficacy_specification: {access: read_only}
  display_name: {access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
