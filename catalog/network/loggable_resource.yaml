description: A kind of object whose packets can be logged.
path: /log/loggable-resources
operations: [list]
key: loggable_resource
list_key: loggable_resources
id: type
attributes:
  id: {read: type, type: string, access: read_only}
  type: {access: read_only, filter: type}
