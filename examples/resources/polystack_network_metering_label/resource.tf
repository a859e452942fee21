# A counter for a project's routers
# By default, this needs an administrator.

resource "polystack_network_metering_label" "internet" {
  name        = "internet"
  description = "Traffic to bill"
}
