# A namespace for your own metadata keys
# By default, this needs an administrator.

resource "polystack_image_metadef_namespace" "operations" {
  namespace    = "Example::Operations"
  display_name = "Operations"
  visibility   = "public"
}
