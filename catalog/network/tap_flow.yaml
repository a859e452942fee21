typed_name: polystack_network_tap_flow
description: Copies a port's traffic to a tap service.
verified: true
path: /taas/tap_flows
key: tap_flow
list_key: tap_flows
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The tap flow's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The tap flow's name.}
  tap_service_id:
    type: string
    access: create_only
    required: true
    filter: tap_service_id
    ref: network/tap_service
    description: The tap service that gets the copies.
  direction:
    type: string
    access: create_only
    required: true
    values: [BOTH, IN, OUT]
    only_values: true
    description: Which of the port's traffic to copy.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether it works, such as `ACTIVE` or `DOWN`.
  source_port:
    type: string
    access: create_only
    required: true
    filter: source_port
    ref: network/port
    description: The port whose traffic to copy.
  vlan_filter: {type: string, access: create_only, description: "The VLANs to copy, such as `9,18-27`."}
