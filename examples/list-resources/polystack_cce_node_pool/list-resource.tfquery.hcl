list "polystack_cce_node_pool" "production" {
  provider = polystack

  config {
    cluster = "production"
  }
}
