list "polystack_network" "production" {
  provider = polystack

  config {
    filter = { tags = ["production"] }
  }
}
