# Run a Heat template
# For a template in a file, write `template = file("stack.yaml")`.

resource "polystack_orchestration_stack" "naming" {
  name       = "naming"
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
