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
  id: {aliases: [name], type: string, access: create_only, required: true, description: Its id.}
  rules: {type: list, required: true, refuses_null: true}
  schema_version: {type: string, default: "1.0", clear: "1.0"}
