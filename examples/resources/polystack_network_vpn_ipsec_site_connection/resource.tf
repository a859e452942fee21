# A tunnel to the office

variable "psk" {
  description = "The pre-shared key."
  type        = string
  sensitive   = true
}

resource "polystack_network" "site" {
  name = "site"
}

resource "polystack_network_subnet" "site" {
  name       = "site"
  network_id = polystack_network.site.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "site" {
  name                  = "site"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_router_interface" "site" {
  router_id = polystack_network_router.site.id
  subnet_id = polystack_network_subnet.site.id
}

resource "polystack_network_vpn_ike_policy" "office" {
  name                 = "office"
  ike_version          = "v2"
  auth_algorithm       = "sha256"
  encryption_algorithm = "aes-256"
  pfs                  = "group14"
}

resource "polystack_network_vpn_ipsec_policy" "office" {
  name                 = "office"
  auth_algorithm       = "sha256"
  encryption_algorithm = "aes-256"
  pfs                  = "group14"
}

resource "polystack_network_vpn_service" "site" {
  name      = "site"
  router_id = polystack_network_router_interface.site.router_id
}

resource "polystack_network_vpn_endpoint_group" "here" {
  type      = "subnet"
  endpoints = [polystack_network_subnet.site.id]
}

resource "polystack_network_vpn_endpoint_group" "there" {
  type      = "cidr"
  endpoints = ["192.168.0.0/24"]
}

resource "polystack_network_vpn_ipsec_site_connection" "office" {
  name              = "office"
  vpnservice_id     = polystack_network_vpn_service.site.id
  ikepolicy_id      = polystack_network_vpn_ike_policy.office.id
  ipsecpolicy_id    = polystack_network_vpn_ipsec_policy.office.id
  local_ep_group_id = polystack_network_vpn_endpoint_group.here.id
  peer_ep_group_id  = polystack_network_vpn_endpoint_group.there.id
  peer_address      = "198.51.100.7"
  peer_id           = "198.51.100.7"
  psk               = var.psk
}
