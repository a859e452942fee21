# Find a share transfer by its name

data "polystack_shared_file_system_share_transfer" "results" {
  name = "results-for-research"
}

output "transfer_id" {
  value = data.polystack_shared_file_system_share_transfer.results.id
}
