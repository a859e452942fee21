# An Active Directory domain for CIFS shares

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_shared_file_system_security_service" "corp" {
  name     = "corp"
  type     = "active_directory"
  domain   = "corp.example.com"
  dns_ip   = "192.0.2.53"
  user     = "manila"
  password = var.password
}
