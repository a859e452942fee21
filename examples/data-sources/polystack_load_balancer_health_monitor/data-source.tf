# Find a health monitor by its name

data "polystack_load_balancer_health_monitor" "site" {
  name = "healthz"
}

output "monitor_id" {
  value = data.polystack_load_balancer_health_monitor.site.id
}
