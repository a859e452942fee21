# Read a subscription by its id

variable "queue_name" {
  type = string
}

variable "subscription_id" {
  type = string
}

data "polystack_message_subscription" "on_call" {
  queue_name = var.queue_name
  id         = var.subscription_id
}
