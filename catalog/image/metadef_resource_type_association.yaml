typed_name: polystack_image_metadef_resource_type_association
description: Says which kind of resource a namespace's definitions are for.
verified: true
path: /metadefs/namespaces/{namespace_name}/resource_types
operations: [create, delete, list]
list_key: resource_type_associations
id: name
unique: [name]
belongs_to: nobody
attributes:
  id: {read: name, type: string, access: read_only, description: The metadef resource type association's id.}
  namespace_name:
    type: string
    place: path
    access: create_only
    required: true
    ref: image/metadef_namespace
    description: The namespace that it is in.
  name: {type: string, required: true, max_length: 80, description: "The kind of resource, such as `OS::Nova::Flavor`."}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  prefix: {type: string, description: "What each key starts with on such resources, such as `hw:`."}
  properties_target: {type: string, description: Which of such a resource's sets of metadata is meant.}
