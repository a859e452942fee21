typed_name: polystack_identity_service_provider
description: Another cloud that accepts this Keystone's users.
verified: true
path: /OS-FEDERATION/service_providers
key: service_provider
list_key: service_providers
name: id
create: {method: PUT, path: "/OS-FEDERATION/service_providers/{id}"}
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
attributes:
  id:
    aliases: [name]
    type: string
    access: create_only
    required: true
    description: The name by which users choose it.
  auth_url: {type: string, required: true, refuses_null: true, description: The other cloud's URL that gives a token.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  is_enabled:
    wire: enabled
    type: bool
    default: false
    clear: false
    filter: enabled
    description: Set `false` to disable it.
  relay_state_prefix:
    type: string
    default: "ss:mem:"
    clear: "ss:mem:"
    description: What the relay state of its ECP assertions starts with.
  sp_url:
    type: string
    required: true
    refuses_null: true
    description: The other cloud's URL that takes SAML assertions.
