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
  id: {aliases: [name], type: string, access: create_only, required: true, description: Its id.}
  domain_id:
    type: string
    access: create_only
    ref: identity/domain
    name_argument: domain_name
    description: The domain that owns it.
  description: {type: string, starts_empty: true, description: Free text about it.}
  is_enabled:
    wire: enabled
    type: bool
    default: false
    clear: false
    filter: enabled
    description: False disables it.
  remote_ids: {type: set, items: string, starts_empty: true}
  authorization_ttl: {type: int, starts_empty: true}
