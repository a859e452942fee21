typed_name: polystack_placement_allocation
description: What one consumer holds of resource providers' inventories.
verified: true
path: /allocations/{consumer_id}
form: singleton
operations: [read, update, delete]
microversion: {preferred: "1.38", minimum: "1.28"}
update: {fetch: {consumer_generation: {path: "/allocations/{consumer_id}", reply: consumer_generation}}}
update_style: configured
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The allocation's id.}
  allocations:
    type: object
    required: true
    follows: ["*"]
    refuses_null: true
    description: For each resource provider's id, the `resources` that are taken from it.
  consumer_generation:
    type: int
    access: read_only
    follows: ["*"]
    description: A number that rises with each change.
  consumer_type: {type: string, since: "1.38", description: "The kind of consumer, such as `INSTANCE`."}
  project_id:
    type: string
    required: true
    ref: identity/project
    refuses_null: true
    must_exist: []
    description: The project that the use counts against.
  user_id:
    type: string
    required: true
    ref: identity/user
    refuses_null: true
    must_exist: []
    description: The user that the use counts against.
  consumer_id:
    type: string
    place: path
    access: create_only
    required: true
    format: uuid
    description: The consumer's UUID, such as a server's id.
law_exceptions:
  needed:
    Placement wants it in every write: [consumer_type]
