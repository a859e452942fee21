# Keep every version, up to a size

resource "polystack_object_store_container" "reports" {
  name       = "reports"
  versioning = true

  extra_attributes = {
    "X-Container-Meta-Quota-Bytes" = 10 * 1024 * 1024 * 1024
  }
}
