# Give a mail server's address a reverse name

resource "polystack_network_floating_ip" "mail" {
  floating_network_name = "public"
}

resource "polystack_dns_floating_ip_ptr" "mail" {
  floatingip_id = polystack_network_floating_ip.mail.id
  region        = polystack_network_floating_ip.mail.region_name
  ptrdname      = "mail.shop.example."
}
