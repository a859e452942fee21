# Find a security service by its name

data "polystack_shared_file_system_security_service" "corp" {
  name = "corp"
}

output "service_id" {
  value = data.polystack_shared_file_system_security_service.corp.id
}
