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
  operators: {type: list, items: string, starts_empty: true}
  default: {starts_empty: true}
  is_readonly: {wire: readonly, type: bool, starts_empty: true}
  minimum: {type: int, starts_empty: true}
  maximum: {type: int, starts_empty: true}
  enum: {type: list, items: string, starts_empty: true}
  pattern: {type: string, starts_empty: true}
  min_length: {wire: minLength, type: int, starts_empty: true}
  max_length: {wire: maxLength, type: int, starts_empty: true}
  items: {type: object, fields: {type: {type: string}, enum: {type: list, items: string}}, starts_empty: true}
  require_unique_items: {wire: uniqueItems, type: bool, starts_empty: true}
  min_items: {wire: minItems, type: int, starts_empty: true}
  max_items: {wire: maxItems, type: int, starts_empty: true}
  allow_additional_items: {wire: additionalItems, type: bool, starts_empty: true}
