typed_name: polystack_compute_server_external_event
description: Tells Nova of an event in another service.
verified: true
path: /os-server-external-events
operations: [create]
list_key: events
id: server_uuid
create: {body: {events: ["{fields}"]}, reply: events.0}
attributes:
  name:
    type: string
    required: true
    max_length: 255
    description: The kind of event, such as `network-changed` or `volume-extended`.
  server_uuid: {type: string, required: true, ref: compute/server, description: The server that the event is about.}
  status: {type: string, description: "The event's outcome, such as `completed` or `failed`."}
  tag: {type: string, description: "What the event is about, such as the id of a port or a volume."}
  code: {type: int, access: read_only, description: Nova's HTTP status for this event.}
  id: {read: server_uuid, type: string, access: read_only, description: The server external event's id.}
