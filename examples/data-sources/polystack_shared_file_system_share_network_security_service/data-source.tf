# Check that a share network security service exists
# The plan fails if it does not.

variable "share_network_id" {
  type = string
}

variable "security_service_id" {
  type = string
}

data "polystack_shared_file_system_share_network_security_service" "office" {
  share_network_id    = var.share_network_id
  security_service_id = var.security_service_id
}
