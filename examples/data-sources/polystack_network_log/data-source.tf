# Find a log by its name
# By default, this needs an administrator.

data "polystack_network_log" "dropped" {
  name = "audited-drops"
}

output "log_id" {
  value = data.polystack_network_log.dropped.id
}
