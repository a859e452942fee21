# An account for an application

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_database_instance" "shop" {
  name        = "shop"
  flavor_name = "m1.medium"
  volume      = { size = 10 }
  datastore   = { type = "mysql", version = "8.4" }
}

resource "polystack_database" "shop" {
  instance_id = polystack_database_instance.shop.id
  name        = "shop"
}

resource "polystack_database_user" "app" {
  instance_id = polystack_database_instance.shop.id
  name        = "app"
  password    = var.password
  databases   = [polystack_database.shop.name]
}
