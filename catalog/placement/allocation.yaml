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
  id: {type: string, access: read_only, description: Its id.}
  allocations: {type: object, required: true, follows: ["*"], refuses_null: true}
  consumer_generation: {type: int, access: read_only, follows: ["*"]}
  consumer_type: {type: string, since: "1.38"}
  project_id:
    type: string
    required: true
    ref: identity/project
    refuses_null: true
    must_exist: []
    description: The project that it belongs to.
  user_id:
    type: string
    required: true
    ref: identity/user
    refuses_null: true
    must_exist: []
    description: The user that it belongs to.
  consumer_id: {type: string, place: path, access: create_only, required: true, format: uuid}
law_exceptions:
  needed:
    Placement wants it in every write: [consumer_type]
