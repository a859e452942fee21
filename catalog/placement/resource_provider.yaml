typed_name: polystack_placement_resource_provider
description: A source of resources, such as a compute host.
verified: true
path: /resource_providers
list_key: resource_providers
id: uuid
microversion: {preferred: "1.37"}
update_style: configured
client_id: true
queue_under: [id]
belongs_to: nobody
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The resource provider's id.}
  aggregates:
    type: set
    items: string
    since: "1.1"
    starts_empty: true
    description: The UUIDs of the aggregates that it is in.
    via:
      get: {path: "/resource_providers/{id}/aggregates", reply: aggregates}
      # Later microversions want the provider's generation as well.
      set: [{method: PUT, path: "/resource_providers/{id}/aggregates", body: "{value}", microversion: "1.1"}]
  generation: {type: int, access: read_only, follows: ["*"], description: A number that rises with each change.}
  links: {access: read_only, noise: true}
  name: {type: string, required: true, filter: name, refuses_null: true, description: The resource provider's name.}
  parent_provider_id:
    wire: parent_provider_uuid
    type: string
    ref: placement/resource_provider
    since: "1.14"
    starts_empty: true
    description: The provider that it is a part of.
  root_provider_id:
    wire: root_provider_uuid
    type: string
    access: read_only
    follows: [parent_provider_id]
    description: The id of the provider at the top of its tree.
