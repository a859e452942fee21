import {
  to       = polystack_network_security_group_rules.web
  identity = { id = "web" }
}
