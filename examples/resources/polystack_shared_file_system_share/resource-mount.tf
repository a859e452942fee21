# Where to mount it

resource "polystack_shared_file_system_share" "home" {
  name           = "home"
  share_protocol = "NFS"
  size           = 1
}

output "mount_paths" {
  value = polystack_shared_file_system_share.home.export_locations[*].path
}
