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
  id: {read: namespace, type: string, access: read_only, description: The metadef namespace's id.}
  display_name: {type: string, starts_empty: true, description: The name that dashboards show.}
  is_protected: {wire: protected, type: bool, default: false, clear: false, description: Refuse deletion.}
  namespace:
    type: string
    access: create_only
    required: true
    max_length: 80
    description: Its unique name, such as `Example::Backup`.
  owner: {type: string, ref: identity/project, refuses_null: true, description: The project that it belongs to.}
  resource_type_associations:
    type: list
    access: read_only
    description: The kinds of resource that its definitions are for.
    fields:
      name: {type: string, description: "The kind of resource, such as `OS::Nova::Flavor`."}
      prefix: {type: string, description: What each key starts with on such resources.}
      properties_target: {type: string, description: Which of such a resource's sets of metadata is meant.}
  visibility:
    type: string
    default: private
    clear: private
    filter: visibility
    values: [private, public]
    if_imported: {counts_as_set: []}
    description: Whether other projects can see it.
  tags: {type: set, items: string, access: read_only, description: Labels to find it by.}
law_exceptions:
  removed:
    Glance takes it from the creator's token, and keeps no record of that: [owner]
