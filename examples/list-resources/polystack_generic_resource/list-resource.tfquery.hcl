list "polystack_generic_resource" "production" {
  provider = polystack

  config {
    service    = "network"
    type       = "network"
    attributes = { tags = ["production"] }
  }
}
