# A queue whose messages last a day

resource "polystack_message_queue" "jobs" {
  name                = "jobs"
  default_message_ttl = 86400
}
