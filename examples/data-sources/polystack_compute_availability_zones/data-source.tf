# Choose a zone for each of three servers

data "polystack_compute_availability_zones" "all" {}

output "zones" {
  value = [for number in range(3) : element(data.polystack_compute_availability_zones.all.names, number)]
}
