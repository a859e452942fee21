# A data centre router to announce routes to
# By default, this needs an administrator.

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_network_bgp_peer" "core" {
  name      = "core-1"
  peer_ip   = "192.0.2.1"
  remote_as = 64513
  auth_type = "md5"
  password  = var.password
}
