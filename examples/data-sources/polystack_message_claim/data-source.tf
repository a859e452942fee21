# Read a claim by its id

variable "queue_name" {
  type = string
}

variable "claim_id" {
  type = string
}

data "polystack_message_claim" "next" {
  queue_name = var.queue_name
  id         = var.claim_id
}
