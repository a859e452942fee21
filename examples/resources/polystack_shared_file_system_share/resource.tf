# An NFS share for one subnet

resource "polystack_shared_file_system_share" "home" {
  name           = "home"
  share_protocol = "NFS"
  size           = 10
}

resource "polystack_shared_file_system_access_rule" "servers" {
  share_id    = polystack_shared_file_system_share.home.id
  access_type = "ip"
  access_to   = "10.20.0.0/24"
}
