description: Whether a strategy has the data that it needs.
path: /strategies/{strategy_id}/state
operations: [list]
id: type
attributes:
  id: {read: type, type: string, access: read_only}
  strategy_id: {type: string, place: path, access: create_only, required: true, ref: resource_optimization/strategy}
  comment: {access: read_only}
  mandatory: {access: read_only}
  state: {access: read_only}
  type: {access: read_only}
