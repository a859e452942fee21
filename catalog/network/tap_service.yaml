typed_name: polystack_network_tap_service
description: A port that receives copied traffic.
verified: true
path: /taas/tap_services
key: tap_service
list_key: tap_services
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The tap service's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The tap service's name.}
  port_id:
    type: string
    access: create_only
    required: true
    filter: port_id
    ref: network/port
    description: The port that gets the copies.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether it works, such as `ACTIVE` or `DOWN`.
