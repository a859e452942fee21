# Find a workflow by its name

data "polystack_workflow" "greet" {
  name = "greet"
}

output "workflow_id" {
  value = data.polystack_workflow.greet.id
}
