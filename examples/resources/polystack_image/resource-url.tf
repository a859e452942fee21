# Load a cloud image from a URL
# The provider checks the file against the checksum while it passes it on, and stores nothing on your disk.

variable "image_sha256" {
  description = "The checksum, from the SHA256SUMS file beside the image."
  type        = string
}

resource "polystack_image" "noble" {
  name             = "ubuntu-noble"
  disk_format      = "qcow2"
  container_format = "bare"
  source_url       = "https://cloud-images.ubuntu.com/releases/noble/release/ubuntu-24.04-server-cloudimg-amd64.img"
  source_checksum  = "sha256:${var.image_sha256}"
  os_distro        = "ubuntu"
  os_version       = "24.04"
}
