defaults: {account: admin}

resource_class:
  create: {name: "CUSTOM_${UNIQUE}"}
trait:
  create: {name: "CUSTOM_${UNIQUE}"}
resource_provider:
  create: {name: "${unique}"}
child_provider:
  type: resource_provider
  create: {name: "${unique}"}
  update: {name: "${awkward}", aggregates: ["${uuid}"], parent_provider_id: "${resource_provider}"}
resource_provider_inventory:
  create: {resource_provider_id: "${resource_provider}", resource_class: "${resource_class}", total: "8", allocation_ratio: 2}
  update: {total: 16, reserved: 1, allocation_ratio: 1.5, min_unit: 2, max_unit: 8, step_size: 2}
resource_provider_trait:
  create: {resource_provider_id: "${resource_provider}", traits: ["${trait}"]}
  update: {traits: [HW_CPU_X86_AVX, "${trait}"]}
  drift: {traits: [HW_CPU_X86_SSE]}
allocation:
  create:
    consumer_id: "${uuid}"
    project_id: "${current_project_id}"
    user_id: "${current_user_id}"
    consumer_type: INSTANCE
    allocations: {"${resource_provider}": {resources: {"${resource_class}": 2}}}
  update:
    project_id: "${other_uuid}"
    user_id: "${other_uuid}"
    consumer_type: MIGRATION
    allocations: {"${resource_provider}": {resources: {"${resource_class}": 4}}}
  drift: {consumer_type: INSTANCE}
  cannot_clear:
    Placement wants it in every update: [consumer_type]
  after: [resource_provider_inventory]
