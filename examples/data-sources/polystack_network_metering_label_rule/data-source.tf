# Read a metering label rule by its id
# By default, this needs an administrator.

variable "rule_id" {
  type = string
}

data "polystack_network_metering_label_rule" "app" {
  id = var.rule_id
}
