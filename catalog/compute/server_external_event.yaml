typed_name: polystack_compute_server_external_event
description: Tells Nova of an event in another service.
verified: true
path: /os-server-external-events
operations: [create]
list_key: events
id: server_uuid
create: {body: {events: ["{fields}"]}, reply: events.0}
attributes:
  name: {type: string, required: true, max_length: 255, description: Its name.}
  server_uuid: {type: string, required: true, ref: compute/server}
  status: {type: string, description: Its present status.}
  tag: {type: string}
  code: {type: int, access: read_only}
  id: {read: server_uuid, type: string, access: read_only, description: Its id.}
