resource "polystack_generic_resource" "web" {
  service = "network"
  type    = "network"
  attributes = {
    name = "web"
    tags = ["production"]
  }
}

resource "polystack_generic_resource" "web_subnet" {
  service = "network"
  type    = "subnet"
  attributes = {
    network_id      = polystack_generic_resource.web.id
    cidr            = "10.7.7.0/24"
    ip_version      = 4
    dns_nameservers = ["192.0.2.53"]
  }
}

output "gateway" {
  value = polystack_generic_resource.web_subnet.resource.gateway_ip
}
