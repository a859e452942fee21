resource_class:
  create: {name: "CUSTOM_${UNIQUE}"}
trait:
  create: {name: "CUSTOM_${UNIQUE}"}
resource_provider:
  create: {name: "${unique}"}
  update: {name: "${unique}-renamed", aggregates: ["${uuid}"]}
resource_provider_inventory:
  create: {resource_provider_id: "${resource_provider}", resource_class: "${resource_class}", total: "8", allocation_ratio: 2}
  update: {total: 16, reserved: 1}
resource_provider_trait:
  create: {resource_provider_id: "${resource_provider}", traits: ["${trait}"]}
  update: {traits: [HW_CPU_X86_AVX, "${trait}"]}
allocation:
  create:
    consumer_id: "${uuid}"
    project_id: "${current_project_id}"
    user_id: "${current_user_id}"
    consumer_type: INSTANCE
    allocations: {"${resource_provider}": {resources: {"${resource_class}": 1}}}
  update: {allocations: {"${resource_provider}": {resources: {"${resource_class}": 2}}}}
  after: [resource_provider_inventory]
