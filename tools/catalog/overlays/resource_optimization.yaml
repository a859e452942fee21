endpoint: {microversion_name: infra-optim}

types:
  strategy_state:
    id: type
    attributes:
      id: {read: type}
      strategy_id: {ref: resource_optimization/strategy}
