typed_name: polystack_network_log
description: Logs the packets that security groups or firewalls accept or drop.
verified: true
path: /log/logs
key: log
list_key: logs
use: [project, timestamps]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  description: {type: string, default: "", clear: "", starts_empty: true, description: Free text about it.}
  enabled: {type: bool, default: true, clear: true, filter: enabled, refuses_null: true}
  event:
    type: string
    access: create_only
    default: ALL
    filter: event
    values: [ACCEPT, ALL, DROP]
    only_values: true
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  resource_id: {type: string, access: create_only, filter: resource_id, format: uuid}
  resource_type: {type: string, access: create_only, required: true, filter: resource_type}
  target_id: {type: string, access: create_only, format: uuid}
  revision_number: {type: int, access: read_only, filter: revision_number, follows: ["*"], noise: true}
