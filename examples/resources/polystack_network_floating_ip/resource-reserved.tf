# Reserve an address for good
# Point it at a port with `polystack_network_floating_ip_association`, which may be in another module.

resource "polystack_network_floating_ip" "mail" {
  floating_network_name = "public"
  description           = "The address in our SPF record"

  lifecycle {
    prevent_destroy = true
  }
}
