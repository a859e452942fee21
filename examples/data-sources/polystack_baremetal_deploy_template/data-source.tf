# Find a deploy template by its name
# By default, this needs a system administrator.

data "polystack_baremetal_deploy_template" "no_smt" {
  name = "CUSTOM_HYPERTHREADING_OFF"
}

output "template_id" {
  value = data.polystack_baremetal_deploy_template.no_smt.id
}
