# Share an image with another project
# That project can use the image by its id at once. It shows in their lists after `openstack image set --accept`.

variable "image_file" {
  description = "The path of the image's file."
  type        = string
}

variable "partner_project_id" {
  description = "The other project's id."
  type        = string
}

resource "polystack_image" "golden" {
  name             = "golden"
  disk_format      = "qcow2"
  container_format = "bare"
  filename         = var.image_file
}

resource "polystack_image_member" "partner" {
  image_id  = polystack_image.golden.id
  member_id = var.partner_project_id
}
