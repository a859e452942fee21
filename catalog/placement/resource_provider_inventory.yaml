typed_name: polystack_placement_resource_provider_inventory
description: How much of one resource class a provider has.
verified: true
path: /resource_providers/{resource_provider_id}/inventories
list_key: inventories
id: resource_class
name: resource_class
microversion: {preferred: "1.26"}
update:
  fetch: {resource_provider_generation: {path: "/resource_providers/{resource_provider_id}", reply: generation}}
  body:
    resource_provider_generation: "{resource_provider_generation}"
    total: "{total}"
    reserved: "{reserved}"
    min_unit: "{min_unit}"
    max_unit: "{max_unit}"
    step_size: "{step_size}"
    allocation_ratio: "{allocation_ratio}"
update_style: whole
unique: [resource_class]
queue_under: [resource_provider_id]
belongs_to: nobody
attributes:
  id: {read: resource_class, type: string, access: read_only, description: The resource provider inventory's id.}
  resource_provider_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: placement/resource_provider
    description: The provider that has the resources.
  resource_class:
    type: string
    access: create_only
    required: true
    ref: placement/resource_class
    description: What is counted, such as `VCPU` or `DISK_GB`.
  resource_provider_generation:
    type: int
    access: read_only
    follows: ["*"]
    description: A number that rises with each change to the provider.
  allocation_ratio: {type: number, default: 1, clear: 1, description: The factor by which it may be overcommitted.}
  max_unit: {type: int, default: 2147483647, clear: 2147483647, description: The most that one consumer may take.}
  min_unit: {type: int, default: 1, clear: 1, description: The least that one consumer may take.}
  reserved: {type: int, default: 0, clear: 0, description: How much is held back from consumers.}
  step_size: {type: int, default: 1, clear: 1, description: Consumers take multiples of this.}
  total: {type: int, required: true, refuses_null: true, description: How much the provider has.}
