typed_name: polystack_identity_federation_protocol
description: Joins an identity provider to a mapping, for one protocol.
verified: true
path: /OS-FEDERATION/identity_providers/{idp_id}/protocols
# Only the list shows `remote_id_attribute`.
operations: [create, update, delete, list]
key: protocol
list_key: protocols
name: id
create: {method: PUT, path: "/OS-FEDERATION/identity_providers/{idp_id}/protocols/{id}"}
update: {method: PATCH}
# The server wants the mapping in every update.
update_style: configured
belongs_to: nobody
omits_empty: true
attributes:
  id: {aliases: [name], type: string, access: create_only, required: true, description: Its id.}
  idp_id:
    aliases: [identity_provider_id]
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/identity_provider
  mapping_id: {type: string, required: true, ref: identity/mapping, refuses_null: true}
  remote_id_attribute: {type: string, clear: "", starts_empty: true}
