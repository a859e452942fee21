# Rebuild a load balancer's amphorae
# Use `-replace` to do it again. This needs an administrator.

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "patched" {
  name          = "patched"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_load_balancer_failover" "patched" {
  lb_id = polystack_load_balancer.patched.id
}
