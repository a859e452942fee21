# Snapshot a stack

resource "polystack_orchestration_stack" "legacy" {
  name       = "legacy"
  parameters = { length = 24 }

  template = <<-EOT
    heat_template_version: 2018-08-31
    parameters:
      length: {type: number}
    resources:
      suffix:
        type: OS::Heat::RandomString
        properties: {length: {get_param: length}}
    outputs:
      suffix: {value: {get_attr: [suffix, value]}}
  EOT
}

resource "polystack_orchestration_stack_snapshot" "before_upgrade" {
  name       = "before-upgrade"
  stack_id   = polystack_orchestration_stack.legacy.id
  stack_name = polystack_orchestration_stack.legacy.name
}
