typed_name: polystack_identity_provider
description: An outside source of federated users.
verified: true
path: /OS-FEDERATION/identity_providers
key: identity_provider
list_key: identity_providers
name: id
create: {method: PUT, path: "/OS-FEDERATION/identity_providers/{id}"}
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
attributes:
  id:
    aliases: [name]
    type: string
    access: create_only
    required: true
    description: The name that sign-in URLs use for it.
  domain_id:
    type: string
    access: create_only
    ref: identity/domain
    name_argument: domain_name
    description: The domain of its users. Unset, Keystone makes one.
  description: {type: string, starts_empty: true, description: A description in your own words.}
  is_enabled:
    wire: enabled
    type: bool
    default: false
    clear: false
    filter: enabled
    description: Set `false` to disable it.
  remote_ids:
    type: set
    items: string
    starts_empty: true
    description: The issuers or entity ids by which its assertions are recognised.
  authorization_ttl:
    type: int
    starts_empty: true
    description: Minutes for which mapped group memberships last after a sign-in.
