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
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  name: {type: string, required: true, refuses_null: true, description: Its name.}
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  steps:
    type: set
    required: true
    refuses_null: true
    fields:
      priority: {type: int, required: true}
      interface: {type: string, required: true}
      step: {type: string, required: true}
      args: {type: object, required: true}
