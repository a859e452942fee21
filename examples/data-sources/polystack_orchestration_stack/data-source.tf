# Find a stack by its name

data "polystack_orchestration_stack" "naming" {
  name = "naming"
}

output "outputs" {
  value = data.polystack_orchestration_stack.naming.outputs
}
