typed_name: polystack_shared_file_system_share_type_access
description: Lets a project use a private share type.
verified: true
path: /types/{share_type_id}/share_type_access
form: link
operations: [create, delete, list]
list_key: share_type_access
keys: [share_type_id, project_id]
microversion: {minimum: "2.7"}
create: {method: POST, path: "/types/{share_type_id}/action", body: {addProjectAccess: {project: "{project_id}"}}}
delete: {method: POST, path: "/types/{share_type_id}/action", body: {removeProjectAccess: {project: "{project_id}"}}}
attributes:
  share_type_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_type
    description: The private share type.
  project_id: {type: string, required: true, ref: identity/project, description: The project that may use it.}
