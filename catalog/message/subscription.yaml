typed_name: polystack_message_subscription
description: Forwards a queue's messages to a URL or a mailbox.
verified: true
path: /queues/{queue_name}/subscriptions
list_key: subscriptions
headers: {Client-ID: "7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48", X-PROJECT-ID: "{current_project_id}"}
create: {reply_id: subscription_id}
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only, description: Its id.}
  age: {type: number, access: read_only, follows: ["*"]}
  options: {type: map, starts_empty: true}
  source: {type: string, access: read_only}
  subscriber: {type: string, required: true, refuses_null: true}
  ttl: {type: int, default: 3600, clear: 3600}
  queue_name: {type: string, place: path, access: create_only, required: true}
law_exceptions:
  refreshed:
    Zaqar counts it up by the second: [age]
