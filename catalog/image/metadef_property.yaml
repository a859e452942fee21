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
  id: {read: name, type: string, access: read_only, description: The metadef property's id.}
  namespace_name:
    type: string
    place: path
    access: create_only
    required: true
    ref: image/metadef_namespace
    description: The namespace that it is in.
  name:
    type: string
    access: create_only
    required: true
    max_length: 80
    description: The metadata key that it defines.
  type:
    type: string
    required: true
    refuses_null: true
    values: [array, boolean, integer, number, object, string]
    description: The JSON type of its values.
  title: {type: string, required: true, refuses_null: true, description: The name that dashboards show.}
  operators:
    type: list
    items: string
    starts_empty: true
    description: The operators that a value may use, such as `<or>`.
  default: {starts_empty: true, description: The value that dashboards suggest.}
  is_readonly:
    wire: readonly
    type: bool
    starts_empty: true
    description: Whether dashboards keep users from editing it.
  minimum: {type: int, starts_empty: true, description: The lowest number allowed.}
  maximum: {type: int, starts_empty: true, description: The highest number allowed.}
  enum: {type: list, items: string, starts_empty: true, description: The only values allowed.}
  pattern: {type: string, starts_empty: true, description: A regular expression that text must match.}
  min_length: {wire: minLength, type: int, starts_empty: true, description: The fewest characters allowed.}
  max_length: {wire: maxLength, type: int, starts_empty: true, description: The most characters allowed.}
  items:
    type: object
    fields:
      type: {type: string, description: Their JSON type.}
      enum: {type: list, items: string, description: The only values allowed.}
    starts_empty: true
    description: What an array's elements may be.
  require_unique_items:
    wire: uniqueItems
    type: bool
    starts_empty: true
    description: Whether an array's elements must differ.
  min_items: {wire: minItems, type: int, starts_empty: true, description: The fewest elements allowed.}
  max_items: {wire: maxItems, type: int, starts_empty: true, description: The most elements allowed.}
  allow_additional_items:
    wire: additionalItems
    type: bool
    starts_empty: true
    description: Whether an array may hold elements that `items` does not describe.
