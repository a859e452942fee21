# Let a subnet read a share

resource "polystack_shared_file_system_share" "datasets" {
  name           = "datasets"
  share_protocol = "NFS"
  size           = 10
}

resource "polystack_shared_file_system_access_rule" "readers" {
  share_id     = polystack_shared_file_system_share.datasets.id
  access_type  = "ip"
  access_to    = "10.20.0.0/24"
  access_level = "ro"
}
