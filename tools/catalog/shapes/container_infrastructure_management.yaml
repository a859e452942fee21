cluster:
  attributes:
    health_status_reason: map(string)
