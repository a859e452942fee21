# IKEv2 with AES-256

resource "polystack_network_vpn_ike_policy" "strong" {
  name                 = "strong"
  ike_version          = "v2"
  auth_algorithm       = "sha256"
  encryption_algorithm = "aes-256"
  pfs                  = "group14"
}
