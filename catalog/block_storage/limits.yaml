description: A project's block storage limits, and how much it uses.
path: /limits
form: singleton
operations: [read]
key: limits
microversion: {preferred: "3.39"}
attributes:
  id: {type: string, access: read_only}
  absolute: {type: object, access: read_only}
  rate: {type: list, access: read_only}
