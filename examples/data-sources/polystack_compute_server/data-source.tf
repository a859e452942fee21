# Find a server's address by its name

data "polystack_compute_server" "web" {
  name = "web-1"
}

output "address" {
  value = data.polystack_compute_server.web.primary_ipv4
}
