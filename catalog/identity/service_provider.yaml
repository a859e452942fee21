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
  id: {aliases: [name], type: string, access: create_only, required: true, description: Its id.}
  auth_url: {type: string, required: true, refuses_null: true}
  description: {type: string, starts_empty: true, description: Free text about it.}
  is_enabled:
    wire: enabled
    type: bool
    default: false
    clear: false
    filter: enabled
    description: False disables it.
  relay_state_prefix: {type: string, default: "ss:mem:", clear: "ss:mem:"}
  sp_url: {type: string, required: true, refuses_null: true}
