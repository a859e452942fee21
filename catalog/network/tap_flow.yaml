typed_name: polystack_network_tap_flow
description: Copies a port's traffic to a tap service.
verified: true
path: /taas/tap_flows
key: tap_flow
list_key: tap_flows
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  tap_service_id: {type: string, access: create_only, required: true, filter: tap_service_id, ref: network/tap_service}
  direction: {type: string, access: create_only, required: true, values: [BOTH, IN, OUT], only_values: true}
  status: {type: string, access: read_only, follows: ["*"], description: Its present status.}
  source_port: {type: string, access: create_only, required: true, filter: source_port, ref: network/port}
  vlan_filter: {type: string, access: create_only}
