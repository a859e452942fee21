typed_name: polystack_key_manager_container_acl
description: Who may read a container of secrets.
verified: true
path: /containers/{container_id}/acl
form: singleton
operations: [read, update, delete]
update: {method: PUT}
update_style: configured
omits_empty: true
attributes:
  container_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: key_manager/container
    description: The container to open or close.
  acl_ref: {type: string, access: read_only, description: The URL of this access list.}
  read:
    type: object
    required: true
    refuses_null: true
    description: Who may read it.
    fields:
      users:
        type: set
        ref: identity/user
        items: string
        must_exist: []
        description: The users who may, from any project.
      project-access:
        type: bool
        argument: project_access
        required: true
        description: Whether everyone in the project can read it too.
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  updated_at: {wire: updated, type: string, access: read_only, follows: ["*"], description: When it last changed.}
