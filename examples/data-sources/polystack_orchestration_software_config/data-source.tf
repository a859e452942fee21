# Find a software config by its name

data "polystack_orchestration_software_config" "install" {
  name = "install"
}

output "config_id" {
  value = data.polystack_orchestration_software_config.install.id
}
