# Accept the Kubernetes API from the office only

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "api" {
  name          = "api"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_listener" "api" {
  name             = "kubernetes-api"
  load_balancer_id = polystack_load_balancer.api.id
  protocol         = "TCP"
  protocol_port    = 6443
  allowed_cidrs    = ["198.51.100.0/24"]

  timeout_client_data = 600000 # keeps `kubectl logs -f` open for ten idle minutes
  timeout_member_data = 600000
}
