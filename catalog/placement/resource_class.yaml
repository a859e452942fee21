typed_name: polystack_placement_resource_class
description: A custom kind of countable resource.
verified: true
path: /resource_classes
operations: [create, read, delete, list]
list_key: resource_classes
id: name
microversion: {minimum: "1.2", preferred: "1.2"}
unique: [name]
belongs_to: nobody
attributes:
  id: {read: name, type: string, access: read_only, description: The resource class's id.}
  name:
    type: string
    required: true
    max_length: 255
    description: The name, in capitals, which must start with `CUSTOM_`.
