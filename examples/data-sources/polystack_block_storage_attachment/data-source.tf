# Read an attachment by its id

variable "attachment_id" {
  type = string
}

data "polystack_block_storage_attachment" "export" {
  id = var.attachment_id
}

output "status" {
  value = data.polystack_block_storage_attachment.export.status
}
