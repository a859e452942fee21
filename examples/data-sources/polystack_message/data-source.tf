# Read a message by its id

variable "queue_name" {
  type = string
}

variable "message_id" {
  type = string
}

data "polystack_message" "released" {
  queue_name = var.queue_name
  id         = var.message_id
}
