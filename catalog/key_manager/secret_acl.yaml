typed_name: polystack_key_manager_secret_acl
description: Who may read a secret.
verified: true
path: /secrets/{secret_id}/acl
form: singleton
operations: [read, update, delete]
update_style: configured
omits_empty: true
attributes:
  secret_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: key_manager/secret
    description: The secret to open or close.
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
  acl_ref: {type: string, access: read_only, description: The URL of this access list.}
