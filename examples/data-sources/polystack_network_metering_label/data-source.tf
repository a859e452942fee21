# Find a metering label by its name
# By default, this needs an administrator.

data "polystack_network_metering_label" "internet" {
  name = "internet"
}

output "label_id" {
  value = data.polystack_network_metering_label.internet.id
}
