# Run a script on a server that has Heat's agent

variable "server_id" {
  description = "The server's id."
  type        = string
}

resource "polystack_orchestration_software_config" "package" {
  name   = "package"
  group  = "script"
  inputs = [{ name = "package" }]

  config = <<-EOT
    #!/bin/sh
    apt-get install -y "$package"
  EOT
}

resource "polystack_orchestration_software_deployment" "nginx" {
  config_id    = polystack_orchestration_software_config.package.id
  server_id    = var.server_id
  action       = "CREATE"
  input_values = { package = "nginx" }
}
