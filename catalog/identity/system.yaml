description: The deployment as a whole, as a scope for roles.
path: /system
operations: []
key: system
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
