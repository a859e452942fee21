typed_name: polystack_identity_group
description: Users who get roles together.
verified: true
path: /groups
key: group
list_key: groups
update: {method: PATCH}
unique: [domain_id, name]
belongs_to: nobody
omits_empty: true
use: [description]
attributes:
  id: {type: string, access: read_only, description: The group's id.}
  domain_id:
    type: string
    access: create_only
    filter: domain_id
    ref: identity/domain
    name_argument: domain_name
    description: The domain that owns it.
  name:
    type: string
    required: true
    compare: [trim]
    filter: name
    refuses_null: true
    description: Its name, unique in the domain.
go:
  openstack_identity_group_v3: {required: [name], optional: [description], computed: [domain_id]}
  data.openstack_identity_group_v3: {required: [name], computed: [domain_id], read_only: [description]}
