typed_name: polystack_message_subscription
description: Forwards a queue's messages to a URL or a mailbox.
verified: true
path: /queues/{queue_name}/subscriptions
list_key: subscriptions
headers: {Client-ID: "7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48", X-PROJECT-ID: "{current_project_id}"}
create: {reply_id: subscription_id}
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only, description: The subscription's id.}
  age: {type: number, access: read_only, follows: ["*"], description: Seconds since it was made.}
  options: {type: map, starts_empty: true, description: "Settings for the delivery, such as a mail's `subject`."}
  source: {type: string, access: read_only, description: The queue's name.}
  subscriber:
    type: string
    required: true
    refuses_null: true
    description: Where messages go, as an `http`, `https` or `mailto` URL.
  ttl: {type: int, default: 3600, clear: 3600, description: Seconds until the subscription expires.}
  queue_name:
    type: string
    place: path
    access: create_only
    required: true
    description: The queue whose messages to forward.
law_exceptions:
  refreshed:
    Zaqar counts it up by the second: [age]
