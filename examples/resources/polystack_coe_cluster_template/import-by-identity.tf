import {
  to = polystack_coe_cluster_template.kubernetes
  identity = {
    id = "27e3153e-d5bf-4b7e-b517-fb518e17f34c"
  }
}
