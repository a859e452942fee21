typed_name: polystack_shared_file_system_share_group_type_access
description: Lets a project use a private share group type.
verified: true
path: /share-group-types/{share_group_type_id}/access
form: link
operations: [create, delete, list]
list_key: share_group_type_access
keys: [share_group_type_id, project_id]
microversion: {minimum: "2.31", preferred: "2.55"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
create:
  method: POST
  path: /share-group-types/{share_group_type_id}/action
  body: {addProjectAccess: {project: "{project_id}"}}
delete:
  method: POST
  path: /share-group-types/{share_group_type_id}/action
  body: {removeProjectAccess: {project: "{project_id}"}}
attributes:
  share_group_type_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_group_type
    description: The private share group type.
  project_id: {type: string, required: true, ref: identity/project, description: The project that may use it.}
