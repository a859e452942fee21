# Find an application credential by its name

data "polystack_identity_application_credential" "monitoring" {
  name = "monitoring"
}

output "credential_id" {
  value = data.polystack_identity_application_credential.monitoring.id
}
