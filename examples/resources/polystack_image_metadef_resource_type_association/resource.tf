# Offer a namespace's keys for flavors
# By default, this needs an administrator.

resource "polystack_image_metadef_namespace" "billing" {
  namespace = "Example::Billing"
}

resource "polystack_image_metadef_resource_type_association" "flavors" {
  namespace_name = polystack_image_metadef_namespace.billing.namespace
  name           = "OS::Nova::Flavor"
  prefix         = "billing:"
}
