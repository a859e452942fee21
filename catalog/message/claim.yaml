typed_name: polystack_message_claim
description: A hold on some of a queue's messages.
verified: true
path: /queues/{queue_name}/claims
operations: [create, read, update, delete]
list_key: claims
id: href
id_is_url: true
headers: {Client-ID: "7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48", X-PROJECT-ID: "{current_project_id}"}
create: {query: {limit: "{limit}"}, reply_id: location}
update: {method: PATCH}
update_style: configured
attributes:
  id: {type: string, access: read_only, description: The claim's id.}
  age: {type: number, access: read_only, follows: ["*"], description: Seconds since it was made.}
  grace:
    type: int
    default: 60
    clear: 60
    never_returned: true
    description: Seconds for which claimed messages outlive the claim.
  limit:
    type: int
    place: path
    access: create_only
    never_returned: true
    range: [1, null]
    description: The most messages to claim.
  messages: {type: list, access: read_only, follows: ["*"], description: The messages that it holds.}
  # Some stores show the time that is left as the `ttl`.
  ttl: {type: int, default: 300, clear: 300, never_returned: true, description: Seconds until the claim lapses.}
  queue_name:
    type: string
    place: path
    access: create_only
    required: true
    description: The queue to claim messages from.
  href: {type: string, access: read_only, noise: true}
  location: {type: string, place: header, access: read_only, noise: true}
