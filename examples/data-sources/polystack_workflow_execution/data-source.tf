# Read an execution by its id

variable "execution_id" {
  type = string
}

data "polystack_workflow_execution" "onboard" {
  id = var.execution_id
}

output "output" {
  value = data.polystack_workflow_execution.onboard.output
}
