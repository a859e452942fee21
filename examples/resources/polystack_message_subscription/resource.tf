# Mail a queue's messages

resource "polystack_message_queue" "alerts" {
  name = "alerts"
}

resource "polystack_message_subscription" "on_call" {
  queue_name = polystack_message_queue.alerts.name
  subscriber = "mailto:on-call@example.com"
  ttl        = 30 * 86400
  options    = { subject = "Alert" }
}
