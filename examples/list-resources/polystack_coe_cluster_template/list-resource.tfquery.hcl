list "polystack_coe_cluster_template" "all" {
  provider = polystack
}
