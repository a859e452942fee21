import {
  to = polystack_generic_resource.web
  identity = {
    service = "network"
    type    = "network"
    id      = "6b1f0c52-7d0e-4c59-9a43-0f6a3c2f8e11"
  }
}
