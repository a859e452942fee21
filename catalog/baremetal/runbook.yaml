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
  id: {wire: uuid, type: string, access: read_only, description: The runbook's id.}
  name: {type: string, required: true, refuses_null: true, description: The runbook's name.}
  description: {type: string, since: "1.112", starts_empty: true, description: A description in your own words.}
  disable_ramdisk: {type: bool, default: false, clear: false, description: Run the steps without booting the agent.}
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  steps:
    type: set
    required: true
    refuses_null: true
    description: The steps to run.
    fields:
      order: {type: int, required: true, description: "Its place among the steps, lowest first."}
      interface:
        type: string
        required: true
        description: The driver interface that has the step, such as `raid` or `bios`.
      step: {type: string, required: true, description: The step's name.}
      args: {type: object, description: The step's arguments.}
  public:
    type: bool
    default: false
    clear: false
    if_imported: {counts_as_set: []}
    description: Whether all projects may use it.
  owner: {type: string, starts_empty: true, description: The id of the project that owns it.}
  traits:
    type: set
    items: string
    since: "1.112"
    description: A node needs one of these traits to run it.
    via: {set: [{method: PUT, path: "/runbooks/{id}/traits", body: {traits: "{value}"}}]}
    starts_empty: true
