typed_name: polystack_message
description: A message in a Zaqar queue.
verified: true
path: /queues/{queue_name}/messages
operations: [create, read, delete, list]
list_key: messages
id_is_url: true
headers: {Client-ID: "7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48", X-PROJECT-ID: "{current_project_id}"}
create: {body: {messages: ["{fields}"]}, reply_id: resources.0}
list: {query: {echo: "true", include_claimed: "true"}}
attributes:
  id: {type: string, access: read_only, description: The message's id.}
  age: {type: number, access: read_only, follows: ["*"], description: Seconds since it was made.}
  body: {required: true, description: "The message, as any JSON value."}
  href: {type: string, access: read_only, noise: true}
  ttl: {type: int, range: [60, null], description: "Seconds until it expires. Unset, the queue's default."}
  queue_name: {type: string, place: path, access: create_only, required: true, description: The queue to post it to.}
law_exceptions:
  refreshed:
    Zaqar counts it up by the second: [age]
