# Files that anyone may download
# `.r:*` opens the objects to the whole internet. Add `,.rlistings` to let people list them too.

resource "polystack_object_store_container" "downloads" {
  name     = "downloads"
  read_acl = ".r:*"
}
