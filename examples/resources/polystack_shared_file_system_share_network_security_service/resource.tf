# Have a network's share servers join a domain

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_shared_file_system_security_service" "office" {
  name     = "office"
  type     = "active_directory"
  domain   = "office.example.com"
  dns_ip   = "192.0.2.53"
  user     = "manila"
  password = var.password
}

resource "polystack_shared_file_system_share_network" "office" {
  name = "office"
}

resource "polystack_shared_file_system_share_network_security_service" "office" {
  share_network_id    = polystack_shared_file_system_share_network.office.id
  security_service_id = polystack_shared_file_system_security_service.office.id
}
