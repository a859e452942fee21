# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
image:
  checksum: {"type": "string"}
  container_format: {"type": "string", "values": ["aki", "ami", "ari", "bare", "compressed", "docker", "ova", "ovf"]}
  created_at: {"type": "string"}
  direct_url: {"type": "string"}
  disk_format: {"type": "string", "values": ["aki", "ami", "ari", "iso", "ploop", "qcow2", "raw", "vdi", "vhd", "vhdx", "vmdk"]}
  file: {"type": "string"}
  hash_algo: {"type": "string"}
  hash_value: {"type": "string"}
  id: {"type": "string"}
  is_hidden: {"type": "bool"}
  is_protected: {"type": "bool"}
  min_disk: {"type": "int"}
  min_ram: {"type": "int"}
  name: {"type": "string"}
  owner: {"type": "string"}
  schema: {"type": "string"}
  self: {"type": "string"}
  size: {"type": "int"}
  status: {"type": "string"}
  stores: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
  virtual_size: {"type": "int"}
  visibility: {"type": "string", "values": ["community", "private", "public", "shared"]}
image_location:
  url: {"type": "string"}
member:
  created_at: {"type": "string"}
  schema: {"type": "string"}
  updated_at: {"type": "string"}
metadef_namespace:
  created_at: {"type": "string"}
  description: {"type": "string"}
  display_name: {"type": "string"}
  id: {"type": "string"}
  is_protected: {"type": "bool"}
  namespace: {"type": "string"}
  owner: {"type": "string"}
  updated_at: {"type": "string"}
  visibility: {"type": "string", "values": ["private", "public"]}
metadef_object:
  created_at: {"type": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  required: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
metadef_property:
  allow_additional_items: {"type": "bool"}
  description: {"type": "string"}
  id: {"type": "string"}
  is_readonly: {"type": "bool"}
  max_items: {"type": "int"}
  max_length: {"type": "int"}
  maximum: {"type": "number"}
  minimum: {"type": "number"}
  name: {"type": "string"}
  operators: {"type": "list", "items": "string"}
  pattern: {"type": "string"}
  require_unique_items: {"type": "bool"}
  title: {"type": "string"}
  type: {"type": "string", "values": ["array", "boolean", "integer", "number", "object", "string"]}
metadef_resource_type_association:
  name: {"type": "string"}
  prefix: {"type": "string"}
  properties_target: {"type": "string"}
task:
  type: {"type": "string", "values": ["api_image_import", "import", "location_import"]}
