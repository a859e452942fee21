# Store text

resource "polystack_object_store_container" "config" {
  name = "config"
}

resource "polystack_object_store_object" "settings" {
  container    = polystack_object_store_container.config.name
  name         = "app/settings.json"
  content_type = "application/json"
  data         = jsonencode({ log_level = "info" })
}
