# Run a workflow every night

resource "polystack_workflow" "report" {
  definition = <<-EOT
    version: "2.0"
    report:
      input: [team]
      tasks:
        announce:
          action: std.echo output=<% $.team %>
  EOT
}

resource "polystack_workflow_cron_trigger" "nightly" {
  name           = "nightly-report"
  workflow_id    = polystack_workflow.report.id
  workflow_input = jsonencode({ team = "platform" })
  pattern        = "0 3 * * *"
}
