# Find a server group by its name

data "polystack_compute_server_group" "etcd" {
  name = "etcd"
}

output "member_ids" {
  value = data.polystack_compute_server_group.etcd.member_ids
}
