# A compressed download
#
# It is unpacked on its way. The checksum is that of the download, as its publisher gives it.

variable "xz_url" {
  type = string
}

variable "xz_sha256" {
  type = string
}

resource "polystack_image" "coreos" {
  name             = "fedora-coreos"
  disk_format      = "qcow2"
  container_format = "bare"
  source_url       = var.xz_url
  source_checksum  = "sha256:${var.xz_sha256}"
}
