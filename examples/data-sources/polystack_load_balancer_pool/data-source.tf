# Find a pool by its name

data "polystack_load_balancer_pool" "shop" {
  name = "shop"
}

output "pool_id" {
  value = data.polystack_load_balancer_pool.shop.id
}
