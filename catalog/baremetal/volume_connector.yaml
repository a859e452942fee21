typed_name: polystack_baremetal_volume_connector
description: The initiator with which a bare metal node reaches storage.
verified: true
path: /volume/connectors
list_key: connectors
id: uuid
microversion: {minimum: "1.32", preferred: "1.32"}
update: {method: PATCH}
list: {query: {detail: "true"}}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The volume connector's id.}
  connector_id: {type: string, required: true, refuses_null: true, description: The initiator's name or address.}
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  node_id:
    wire: node_uuid
    type: string
    required: true
    ref: baremetal/node
    refuses_null: true
    description: The node that has it.
  type:
    type: string
    required: true
    refuses_null: true
    values: [iqn, ip, mac, wwnn, wwpn, port, portgroup]
    description: What kind of name `connector_id` is.
