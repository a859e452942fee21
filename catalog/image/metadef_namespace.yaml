typed_name: polystack_image_metadef_namespace
description: A set of definitions of metadata keys.
verified: true
path: /metadefs/namespaces
list_key: namespaces
id: namespace
name: namespace
update_style: whole
unique: [namespace]
omits_empty: true
belongs_to: nobody
use: [description, timestamps]
attributes:
  id: {read: namespace, type: string, access: read_only, description: Its id.}
  display_name: {type: string, starts_empty: true}
  is_protected: {wire: protected, type: bool, default: false, clear: false}
  namespace: {type: string, access: create_only, required: true, max_length: 80}
  owner: {type: string, ref: identity/project, refuses_null: true}
  resource_type_associations:
    type: list
    access: read_only
    fields: {name: {type: string}, prefix: {type: string}, properties_target: {type: string}}
  visibility:
    type: string
    default: private
    clear: private
    filter: visibility
    values: [private, public]
    if_imported: {counts_as_set: []}
  tags: {type: set, items: string, access: read_only, description: Labels to find it by.}
law_exceptions:
  removed:
    Glance takes it from the creator's token, and keeps no record of that: [owner]
