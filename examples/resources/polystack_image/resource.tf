# Upload a local file
# When the file's content changes, the next apply makes a new image.

variable "image_file" {
  description = "The path of the image's file."
  type        = string
}

resource "polystack_image" "appliance" {
  name             = "appliance-1.4"
  disk_format      = "qcow2"
  container_format = "bare"
  filename         = var.image_file
  os_distro        = "debian"
  min_disk         = 10
}
