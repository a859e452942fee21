cluster:
  attributes:
    health_status_reason: map(string)
node_group:
  string: [project_id, stack_id]
  attributes:
    node_addresses: list(string)
    node_taints:
      fields:
        key: {type: string, required: true}
        value: string
        effect: {type: string, required: true, values: [NoSchedule, PreferNoSchedule, NoExecute]}
