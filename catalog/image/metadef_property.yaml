typed_name: polystack_image_metadef_property
description: The definition of one metadata key.
verified: true
path: /metadefs/namespaces/{namespace_name}/properties
list_key: properties
id: name
update_style: whole
unique: [name]
omits_empty: true
belongs_to: nobody
use: [description]
attributes:
  id: {read: name, type: string, access: read_only, description: Its id.}
  namespace_name: {type: string, place: path, access: create_only, required: true, ref: image/metadef_namespace}
  name: {type: string, access: create_only, required: true, max_length: 80, description: Its name.}
  type: {type: string, required: true, refuses_null: true, values: [array, boolean, integer, number, object, string]}
  title: {type: string, required: true, refuses_null: true}
  operators: {type: list, items: string}
  default: {}
  is_readonly: {wire: readonly, type: bool}
  minimum: {type: int}
  maximum: {type: int}
  enum: {type: list, items: string}
  pattern: {type: string}
  min_length: {wire: minLength, type: int}
  max_length: {wire: maxLength, type: int}
  items: {type: object, fields: {type: {type: string}, enum: {type: list, items: string}}}
  require_unique_items: {wire: uniqueItems, type: bool}
  min_items: {wire: minItems, type: int}
  max_items: {wire: maxItems, type: int}
  allow_additional_items: {wire: additionalItems, type: bool}
