# Define keys that belong together
# By default, this needs an administrator.

resource "polystack_image_metadef_namespace" "backup" {
  namespace = "Example::Backup"
}

resource "polystack_image_metadef_object" "schedule" {
  namespace_name = polystack_image_metadef_namespace.backup.namespace
  name           = "Schedule"

  properties = {
    backup_days = { title = "Days to keep", type = "integer" }
  }
}
