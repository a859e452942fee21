# A database

resource "polystack_database_instance" "blog" {
  name        = "blog"
  flavor_name = "m1.medium"
  volume      = { size = 10 }
  datastore   = { type = "mysql", version = "8.4" }
}

resource "polystack_database" "posts" {
  instance_id   = polystack_database_instance.blog.id
  name          = "posts"
  character_set = "utf8"
  collate       = "utf8_general_ci"
}
