typed_name: polystack_identity_mapping
description: Rules that turn federated attributes into users, groups and projects.
verified: true
path: /OS-FEDERATION/mappings
key: mapping
list_key: mappings
name: id
create: {method: PUT, path: "/OS-FEDERATION/mappings/{id}"}
update: {method: PATCH}
update_style: configured
belongs_to: nobody
omits_empty: true
attributes:
  id:
    aliases: [name]
    type: string
    access: create_only
    required: true
    description: The name by which protocols refer to it.
  rules:
    type: list
    required: true
    refuses_null: true
    description: Each rule's `remote` conditions, and the `local` user, groups or projects that they give.
  schema_version: {type: string, default: "1.0", clear: "1.0", description: The version of the rules' format.}
