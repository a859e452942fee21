# Find a queue by its name

data "polystack_message_queue" "jobs" {
  name = "jobs"
}

output "queue_id" {
  value = data.polystack_message_queue.jobs.id
}
