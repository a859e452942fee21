typed_name: polystack_baremetal_runbook
description: Cleaning or servicing steps for the nodes that have a matching trait.
verified: true
path: /runbooks
list_key: runbooks
id: uuid
microversion: {minimum: "1.92", preferred: "1.112"}
update: {method: PATCH}
list: {query: {detail: "true"}}
update_style: json_patch
client_id: true
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  name: {type: string, required: true, refuses_null: true, description: Its name.}
  description: {type: string, since: "1.112", starts_empty: true, description: Free text about it.}
  disable_ramdisk: {type: bool, default: false, clear: false}
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  steps:
    type: set
    required: true
    refuses_null: true
    fields:
      order: {type: int, required: true}
      interface: {type: string, required: true}
      step: {type: string, required: true}
      args: {type: object}
  public: {type: bool, default: false, clear: false, if_imported: {counts_as_set: []}}
  owner: {type: string, starts_empty: true}
  traits:
    type: set
    items: string
    since: "1.112"
    via: {set: [{method: PUT, path: "/runbooks/{id}/traits", body: {traits: "{value}"}}]}
    starts_empty: true
