# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
allocation:
  consumer_generation: {"type": "int"}
  consumer_type: {"type": "string"}
  project_id: {"type": "string"}
  user_id: {"type": "string"}
resource_class:
  id: {"type": "string"}
  name: {"type": "string"}
resource_provider:
  generation: {"type": "int"}
  id: {"type": "string"}
  name: {"type": "string"}
  parent_provider_id: {"type": "string"}
  root_provider_id: {"type": "string"}
resource_provider_inventory:
  allocation_ratio: {"type": "number"}
  max_unit: {"type": "int"}
  min_unit: {"type": "int"}
  reserved: {"type": "int"}
  resource_provider_generation: {"type": "int"}
  step_size: {"type": "int"}
  total: {"type": "int"}
resource_provider_trait:
  traits: {"type": "list", "items": "string"}
