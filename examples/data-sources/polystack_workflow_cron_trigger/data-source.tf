# Find a cron trigger by its name

data "polystack_workflow_cron_trigger" "nightly" {
  name = "nightly-report"
}

output "trigger_id" {
  value = data.polystack_workflow_cron_trigger.nightly.id
}
