# Run a workflow once

resource "polystack_workflow" "onboard" {
  definition = <<-EOT
    version: "2.0"
    onboard:
      input: [team]
      tasks:
        announce:
          action: std.echo output=<% $.team %>
  EOT
}

resource "polystack_workflow_execution" "onboard" {
  workflow_id = polystack_workflow.onboard.id
  input       = jsonencode({ team = "research" })
}
