# Zaqar wants every client to name itself with a UUID. This one stands for the provider.
every_type:
  headers: {Client-ID: 7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48, X-PROJECT-ID: "{current_project_id}"}
  drop: [client_id, project_id, location]

every_attribute:
  ttl: {type: int}
  age: {access: read_only}

types:
  # The answer to a create has the id only in its Location header.
  claim:
    id: location
    id_is_url: true
    create: {query: {limit: "{limit}"}}
    update_style: configured
    settable: [grace, limit, ttl]
    never_returned: [grace, limit]
    add:
      location: {place: header, access: read_only}
    attributes:
      grace: {type: int}
      limit: {type: int, place: path}

  message:
    id: href
    id_is_url: true
    create: {body: {messages: ["{fields}"]}, reply_id: resources.0}
    list: {query: {echo: "true"}}
    settable: [body, ttl]
    required: [body]

  queue:
    required: [name]
    attributes:
      default_message_ttl: {type: int}
      max_messages_post_size: {type: int}

  subscription:
    id: null
    create: {reply_id: subscription_id}
    drop: [subscription_id]
    settable: [subscriber, ttl, options]
    required: [subscriber]
    attributes:
      id: {read: null}
