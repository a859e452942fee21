# Find a cluster by its name

data "polystack_coe_cluster" "apps" {
  name = "apps"
}

output "api_address" {
  value = data.polystack_coe_cluster.apps.api_address
}
