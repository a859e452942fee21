# Read a software deployment by its id

variable "deployment_id" {
  type = string
}

data "polystack_orchestration_software_deployment" "nginx" {
  id = var.deployment_id
}

output "status" {
  value = data.polystack_orchestration_software_deployment.nginx.status
}
