# Hold a message for an hour

resource "polystack_message_queue" "tasks" {
  name = "tasks"
}

resource "polystack_message" "task" {
  queue_name = polystack_message_queue.tasks.name
  body       = { task = "reindex" }
  ttl        = 86400
}

resource "polystack_message_claim" "next" {
  queue_name = polystack_message.task.queue_name
  limit      = 1
  ttl        = 3600
}
