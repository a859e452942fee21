# Find a share group by its name

data "polystack_shared_file_system_share_group" "wiki" {
  name = "wiki"
}

output "group_id" {
  value = data.polystack_shared_file_system_share_group.wiki.id
}
