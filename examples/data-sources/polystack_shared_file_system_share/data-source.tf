# Find a share by its name

data "polystack_shared_file_system_share" "home" {
  name = "home"
}

output "share_id" {
  value = data.polystack_shared_file_system_share.home.id
}
