# Settings for a router flavor
# By default, this needs an administrator.

resource "polystack_network_service_profile" "ha" {
  description = "Routers with a standby"
  meta_info   = jsonencode({ ha = true })
}
