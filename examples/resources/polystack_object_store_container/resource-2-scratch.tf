# A container that is destroyed with its objects

resource "polystack_object_store_container" "cache" {
  name          = "build-cache"
  force_destroy = true
}
