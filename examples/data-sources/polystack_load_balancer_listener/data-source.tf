# Find a listener by its name

data "polystack_load_balancer_listener" "api" {
  name = "kubernetes-api"
}

output "listener_id" {
  value = data.polystack_load_balancer_listener.api.id
}
