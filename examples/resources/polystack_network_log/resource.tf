# Log what a security group drops
# By default, this needs an administrator.

resource "polystack_network_security_group" "audited" {
  name = "audited"
}

resource "polystack_network_log" "dropped" {
  name          = "audited-drops"
  resource_type = "security_group"
  resource_id   = polystack_network_security_group.audited.id
  event         = "DROP"
}
