# Read a member by its id

variable "image_id" {
  description = "The image's id."
  type        = string
}

variable "id" {
  type = string
}

data "polystack_image_member" "partner" {
  image_id = var.image_id
  id       = var.id
}

output "status" {
  value = data.polystack_image_member.partner.status
}
