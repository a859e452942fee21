# Upload a file
# It is uploaded again when its content changes. A file that is too large for one object goes up in segments.

variable "image_file" {
  description = "The path of the image's file."
  type        = string
}

resource "polystack_object_store_container" "releases" {
  name = "releases"
}

resource "polystack_object_store_object" "image" {
  container = polystack_object_store_container.releases.name
  name      = "appliance/1.4.qcow2"
  filename  = var.image_file
}
