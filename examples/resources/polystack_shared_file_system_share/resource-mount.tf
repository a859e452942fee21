# Find out where to mount it

resource "polystack_shared_file_system_share" "projects" {
  name           = "projects"
  share_protocol = "NFS"
  size           = 1
}

output "mount_paths" {
  value = polystack_shared_file_system_share.projects.export_locations[*].path
}
