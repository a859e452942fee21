typed_name: polystack_network_log
description: Logs the packets that security groups or firewalls accept or drop.
verified: true
path: /log/logs
key: log
list_key: logs
use: [project, timestamps]
attributes:
  id: {type: string, access: read_only, description: The log's id.}
  description: {type: string, default: "", clear: "", starts_empty: true, description: A description in your own words.}
  enabled:
    type: bool
    default: true
    clear: true
    filter: enabled
    refuses_null: true
    description: Set `false` to pause logging.
  event:
    type: string
    access: create_only
    default: ALL
    filter: event
    values: [ACCEPT, ALL, DROP]
    only_values: true
    description: Which packets to log.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The log's name.}
  resource_id:
    type: string
    access: create_only
    filter: resource_id
    format: uuid
    description: The security group or firewall group to log. Unset, all.
  resource_type:
    type: string
    access: create_only
    required: true
    filter: resource_type
    description: What to log, such as `security_group` or `firewall_group`.
  target_id: {type: string, access: create_only, format: uuid, description: "The port to log. Unset, all."}
  revision_number: {type: int, access: read_only, filter: revision_number, follows: ["*"], noise: true}
