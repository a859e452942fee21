# A quality that flavors can ask for
# By default, this needs an administrator.

resource "polystack_placement_trait" "quiet" {
  name = "CUSTOM_LOW_LATENCY"
}
