# Check that a QoS association exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "qos_spec_id" {
  type = string
}

variable "volume_type_id" {
  type = string
}

data "polystack_block_storage_qos_association" "bronze" {
  qos_spec_id    = var.qos_spec_id
  volume_type_id = var.volume_type_id
}
