typed_name: polystack_block_storage_volume_type_access
description: Lets a project use a private volume type.
verified: true
aliases: [volume_type_access]
path: /types/{volume_type_id}/os-volume-type-access
form: link
operations: [create, delete, list]
list_key: volume_type_access
keys: [volume_type_id, project_id]
create: {method: POST, path: "/types/{volume_type_id}/action", body: {addProjectAccess: {project: "{project_id}"}}}
delete: {method: POST, path: "/types/{volume_type_id}/action", body: {removeProjectAccess: {project: "{project_id}"}}}
attributes:
  volume_type_id:
    type: string
    place: path
    required: true
    ref: block_storage/type
    description: The private volume type.
  project_id: {type: string, required: true, ref: identity/project, description: The project that may use it.}
go:
  openstack_blockstorage_volume_type_access_v3:
    id: "{volume_type_id}/{project_id}"
    required: [project_id, volume_type_id]
    parents: {volume_type_id: "{volume_type_id}", project_id: "{project_id}"}
    only_in: "3.4"
