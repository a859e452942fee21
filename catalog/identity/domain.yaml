typed_name: polystack_identity_domain
description: A space of names for projects, users and groups.
verified: true
path: /domains
key: domain
list_key: domains
update: {method: PATCH}
before_delete:
  - method: PATCH
    body: {domain: {enabled: false}}
    when: {is_enabled: [true]}
    undo: {method: PATCH, body: {domain: {enabled: true}}}
unique: [name]
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The domain's id.}
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
  options:
    type: map
    merges: true
    fields: {immutable: {type: bool, description: Refuse changes and deletion.}}
    starts_empty: true
    description: Keystone's own settings for it.
  name:
    type: string
    required: true
    compare: [trim]
    filter: name
    refuses_null: true
    description: The domain's name.
  explicit_domain_id:
    type: string
    access: create_only
    never_returned: true
    description: The id to give it. Unset, Keystone makes one.
  tags: {type: set, items: string, starts_empty: true, description: Labels to find it by.}
