# A script with an input

resource "polystack_orchestration_software_config" "install" {
  name   = "install"
  group  = "script"
  inputs = [{ name = "package" }]

  config = <<-EOT
    #!/bin/sh
    apt-get install -y "$package"
  EOT
}
