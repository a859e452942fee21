resource_provider:
  starts_empty: [aggregates]
resource_provider_inventory:
  string: [resource_class]
