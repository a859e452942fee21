# Offer a share to another project

resource "polystack_shared_file_system_share" "results" {
  name           = "results"
  share_protocol = "NFS"
  size           = 10
}

resource "polystack_shared_file_system_share_transfer" "results" {
  name     = "results-for-research"
  share_id = polystack_shared_file_system_share.results.id
}

output "auth_key" {
  value     = polystack_shared_file_system_share_transfer.results.auth_key
  sensitive = true
}
