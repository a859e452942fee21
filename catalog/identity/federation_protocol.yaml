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
  id:
    aliases: [name]
    type: string
    access: create_only
    required: true
    description: The protocol's name, such as `openid` or `saml2`.
  idp_id:
    aliases: [identity_provider_id]
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/identity_provider
    description: The identity provider that speaks it.
  mapping_id:
    type: string
    required: true
    ref: identity/mapping
    refuses_null: true
    description: The rules for users who sign in this way.
  remote_id_attribute:
    type: string
    clear: ""
    starts_empty: true
    description: The attribute of an assertion that names its issuer.
