typed_name: polystack_identity_role
description: A name that services' policies grant rights to.
verified: true
path: /roles
key: role
list_key: roles
update: {method: PATCH}
unique: [domain_id, name]
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The role's id.}
  name: {type: string, required: true, filter: name, refuses_null: true, description: The role's name.}
  domain_id:
    type: string
    access: create_only
    filter: domain_id
    ref: identity/domain
    name_argument: domain_name
    description: The domain that it is limited to. Unset, it is global.
  options:
    type: map
    merges: true
    starts_empty: true
    description: Keystone's own settings for it.
    fields: {immutable: {type: bool, description: Refuse changes and deletion.}}
go:
  openstack_identity_role_v3: {required: [name], computed: [domain_id]}
  data.openstack_identity_role_v3: {required: [name], computed: [domain_id]}
