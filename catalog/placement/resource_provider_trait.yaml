typed_name: polystack_placement_resource_provider_trait
description: All traits of a resource provider.
verified: true
path: /resource_providers/{resource_provider_id}/traits
form: singleton
operations: [read, update, delete]
microversion: {minimum: "1.6", preferred: "1.6"}
update: {fetch: {resource_provider_generation: {path: "/resource_providers/{resource_provider_id}", reply: generation}}}
queue_under: [resource_provider_id]
belongs_to: nobody
attributes:
  resource_provider_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: placement/resource_provider
    description: The provider that has the traits.
  resource_provider_generation:
    type: int
    access: read_only
    follows: ["*"]
    description: A number that rises with each change to the provider.
  traits:
    type: set
    items: string
    required: true
    refuses_null: true
    description: The names of all its traits. Any other is removed.
law_exceptions:
  refreshed:
    Placement raises it with each write to any part of the provider: [resource_provider_generation]
