# Define a key with a list of values
# By default, this needs an administrator.

resource "polystack_image_metadef_namespace" "support" {
  namespace = "Example::Support"
}

resource "polystack_image_metadef_property" "tier" {
  namespace_name = polystack_image_metadef_namespace.support.namespace
  name           = "support_tier"
  title          = "Support tier"
  type           = "string"
  enum           = ["gold", "silver"]
}
