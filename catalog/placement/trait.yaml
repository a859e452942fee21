typed_name: polystack_placement_trait
description: A custom quality that resource providers can have.
verified: true
path: /traits
# Reading one answers with no body.
operations: [create, delete, list]
list_key: traits
id: name
microversion: {minimum: "1.6", preferred: "1.6"}
create: {method: PUT, body: false, path: "/traits/{name}"}
belongs_to: nobody
attributes:
  id: {read: name, type: string, access: read_only, description: The trait's id.}
  name:
    type: string
    required: true
    max_length: 255
    description: The name, in capitals, which must start with `CUSTOM_`.
