# terraform apply -invoke=action.polystack_generic_action.reboot
action "polystack_generic_action" "reboot" {
  config {
    service = "compute"
    type    = "server"
    id      = "web-1"
    name    = "reboot"
    inputs  = { type = "HARD" }
  }
}

# Takes an image of the server before each new release.
action "polystack_generic_action" "snapshot" {
  config {
    service = "compute"
    type    = "server"
    id      = "web-1"
    name    = "snapshot"
    inputs  = { name = "web-1-before-${var.release}" }
  }
}

resource "terraform_data" "release" {
  input = var.release

  lifecycle {
    action_trigger {
      events  = [before_update]
      actions = [action.polystack_generic_action.snapshot]
    }
  }
}

variable "release" {
  type = string
}
