# Find a container by its name

data "polystack_key_manager_container" "www" {
  name = "www"
}

output "container_ref" {
  value = data.polystack_key_manager_container.www.container_ref
}
