# Find a backup by its name

data "polystack_block_storage_backup" "year_end" {
  name = "ledger-year-end"
}

output "backup_id" {
  value = data.polystack_block_storage_backup.year_end.id
}
