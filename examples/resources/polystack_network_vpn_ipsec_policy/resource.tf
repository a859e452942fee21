# ESP with AES-256

resource "polystack_network_vpn_ipsec_policy" "strong" {
  name                 = "strong"
  auth_algorithm       = "sha256"
  encryption_algorithm = "aes-256"
  pfs                  = "group14"
}
