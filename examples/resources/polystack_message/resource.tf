# Post a message
# Once it has expired or been consumed, the next apply posts it again.

resource "polystack_message_queue" "deployments" {
  name = "deployments"
}

resource "polystack_message" "released" {
  queue_name = polystack_message_queue.deployments.name
  body       = { event = "released", version = "1.4" }
  ttl        = 86400
}
