# Find a secret by its name

data "polystack_key_manager_secret" "database" {
  name = "database-password"
}

output "secret_ref" {
  value = data.polystack_key_manager_secret.database.secret_ref
}
