typed_name: polystack_baremetal_deploy_template
description: Deploy steps that run on a node when an instance asks for the trait of this name.
verified: true
path: /deploy_templates
list_key: deploy_templates
id: uuid
microversion: {minimum: "1.55", preferred: "1.55"}
update: {method: PATCH}
list: {query: {detail: "true"}}
update_style: json_patch
client_id: true
belongs_to: nobody
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The deploy template's id.}
  name:
    type: string
    required: true
    refuses_null: true
    description: The trait that asks for it, such as `CUSTOM_RAID1`.
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  steps:
    type: set
    required: true
    refuses_null: true
    description: The deploy steps to run.
    fields:
      priority: {type: int, required: true, description: Steps with a higher priority run first. 0 turns the step off.}
      interface:
        type: string
        required: true
        description: The driver interface that has the step, such as `raid` or `bios`.
      step: {type: string, required: true, description: The step's name.}
      args: {type: object, required: true, description: The step's arguments.}
