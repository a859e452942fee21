description: The number and total size of a project's volumes.
path: /volumes/summary
form: singleton
operations: [read]
key: volume-summary
microversion: {minimum: "3.12", preferred: "3.36"}
attributes:
  id: {type: string, access: read_only}
  total_size: {access: read_only}
  total_count: {access: read_only}
  metadata: {access: read_only}
