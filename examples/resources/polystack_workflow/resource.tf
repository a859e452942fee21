# A workflow with one task

resource "polystack_workflow" "greet" {
  definition = <<-EOT
    version: "2.0"
    greet:
      input: [team]
      tasks:
        announce:
          action: std.echo output=<% $.team %>
  EOT
}
