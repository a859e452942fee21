# Record an enclosure
# By default, this needs a system administrator.

resource "polystack_baremetal_chassis" "rack1" {
  description = "Rack 1, enclosure A"
  extra       = { room = "2.14" }
}
