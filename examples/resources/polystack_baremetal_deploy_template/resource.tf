# Turn hyper-threading off on request
# By default, this needs a system administrator.

resource "polystack_baremetal_deploy_template" "no_smt" {
  name = "CUSTOM_HYPERTHREADING_OFF"

  steps = [{
    interface = "bios"
    step      = "apply_configuration"
    priority  = 150
    args      = { settings = [{ name = "LogicalProc", value = "Disabled" }] }
  }]
}
