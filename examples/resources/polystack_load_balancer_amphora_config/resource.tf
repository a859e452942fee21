# Send an amphora the present configuration
# By default, this needs an administrator.

variable "amphora_id" {
  description = "The amphora's id."
  type        = string
}

resource "polystack_load_balancer_amphora_config" "refresh" {
  amphora_id = var.amphora_id
}
