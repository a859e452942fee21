# Read the account

data "polystack_object_store_account" "this" {}

output "account_bytes_used" {
  value = data.polystack_object_store_account.this.account_bytes_used
}
