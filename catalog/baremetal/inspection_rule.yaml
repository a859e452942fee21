typed_name: polystack_baremetal_inspection_rule
description: Actions taken on a node whose inspection data meets conditions.
verified: true
path: /inspection_rules
list_key: inspection_rules
id: uuid
microversion: {minimum: "1.96", preferred: "1.96"}
# Ironic makes a rule without conditions, and then fails to show it.
create: {defaults: {conditions: []}}
update: {method: PATCH}
list: {query: {detail: "true"}}
update_style: json_patch
client_id: true
belongs_to: nobody
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The inspection rule's id.}
  actions:
    type: list
    required: true
    refuses_null: true
    description: What to do, each with an `op` and its `args`.
  description: {type: string, starts_empty: true, description: A description in your own words.}
  conditions:
    type: list
    starts_empty: true
    description: What must hold, each with an `op` and its `args`. Unset, it always applies.
  phase: {type: string, default: main, clear: main, description: The phase of inspection in which it runs.}
  priority: {type: int, default: 0, clear: 0, description: Rules with a higher priority run first.}
  sensitive:
    type: bool
    default: false
    clear: false
    description: Hide its conditions and actions from reads and logs.
