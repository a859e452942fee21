# A credential for a program
# It signs in to the present project, as you, with the roles that you list.

resource "polystack_identity_application_credential" "monitoring" {
  name  = "monitoring"
  roles = [{ name = "reader" }]
}

output "credential" {
  value     = { id = polystack_identity_application_credential.monitoring.id, secret = polystack_identity_application_credential.monitoring.secret }
  sensitive = true
}
