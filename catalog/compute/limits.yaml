description: A project's compute limits, and how much it uses.
path: /limits
form: singleton
operations: [read]
key: limits
attributes:
  id: {type: string, access: read_only}
  absolute: {type: object, access: read_only}
  rate: {type: list, access: read_only}
