# At most two servers on a host

resource "polystack_compute_server_group" "workers" {
  name   = "workers"
  policy = "anti-affinity"
  rules  = { max_server_per_host = 2 }
}
