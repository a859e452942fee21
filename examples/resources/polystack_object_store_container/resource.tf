# A private container

resource "polystack_object_store_container" "backups" {
  name     = "backups"
  metadata = { owner = "platform" }
}
