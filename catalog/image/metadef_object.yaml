typed_name: polystack_image_metadef_object
description: A named group of metadata definitions.
verified: true
path: /metadefs/namespaces/{namespace_name}/objects
list_key: objects
id: name
update_style: whole
unique: [name]
omits_empty: true
belongs_to: nobody
use: [description, timestamps]
attributes:
  id: {read: name, type: string, access: read_only, description: The metadef object's id.}
  name: {type: string, access: create_only, required: true, max_length: 80, description: The metadef object's name.}
  namespace_name:
    type: string
    place: path
    access: create_only
    required: true
    ref: image/metadef_namespace
    description: The namespace that it is in.
  properties: {type: object, starts_empty: true, description: "A JSON schema for each key, by the key's name."}
  required: {type: set, items: string, starts_empty: true, description: The keys that must be given.}
