description: The versions of Senlin's API and engine.
path: /build-info
form: singleton
operations: [read]
key: build_info
attributes:
  api: {access: read_only}
  engine: {access: read_only}
