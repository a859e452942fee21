# A type for one backend
# By default, this needs an administrator.

resource "polystack_block_storage_volume_type" "fast" {
  name        = "fast"
  description = "NVMe, for databases"
  extra_specs = { volume_backend_name = "nvme" }
}
