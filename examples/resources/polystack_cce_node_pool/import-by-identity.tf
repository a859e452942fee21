import {
  to = polystack_cce_node_pool.batch
  identity = {
    cluster_id = "0b6f3a52-8c1d-4e7a-9f20-5d4c3b2a1908"
    id         = "7e1c9d40-2a5b-4f68-8c37-1b0a9e8d7c65"
  }
}
