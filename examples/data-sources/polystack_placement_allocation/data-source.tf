# Read an allocation
# By default, this needs an administrator.

variable "consumer_id" {
  description = "A UUID for the consumer."
  type        = string
}

data "polystack_placement_allocation" "job" {
  consumer_id = var.consumer_id
}

output "allocations" {
  value = data.polystack_placement_allocation.job.allocations
}
