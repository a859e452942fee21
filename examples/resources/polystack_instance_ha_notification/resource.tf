# Report a crashed server, as in a drill
# Masakari restarts the server. This needs an administrator.

variable "host" {
  description = "The host's name, as Nova has it."
  type        = string
}

variable "server_id" {
  description = "The server's id."
  type        = string
}

variable "failed_at" {
  description = "A time such as 2026-01-02T03:04:05."
  type        = string
}

resource "polystack_instance_ha_notification" "drill" {
  type           = "VM"
  hostname       = var.host
  generated_time = var.failed_at
  payload        = { event = "LIFECYCLE", vir_domain_event = "STOPPED_FAILED", instance_uuid = var.server_id }
}
