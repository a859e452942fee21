typed_name: polystack_block_storage_default_volume_type
description: The volume type that a project's volumes get when they name none.
verified: true
path: /default-types/{project_id}
root: versioned
form: singleton
operations: [create, read, update, delete]
key: default_type
list_key: default_types
microversion: {minimum: "3.62", preferred: "3.67"}
create: {method: PUT, path: "/default-types/{id}", body: {default_type: {volume_type: "{volume_type_id}"}}}
update: {method: PUT, body: {default_type: {volume_type: "{volume_type_id}"}}}
attributes:
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose default this is.
  volume_type_id:
    type: string
    required: true
    ref: block_storage/type
    refuses_null: true
    name_argument: volume_type_name
    takes_name: true
    description: The type for volumes that name none.
