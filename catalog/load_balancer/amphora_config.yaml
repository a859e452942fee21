typed_name: polystack_load_balancer_amphora_config
description: Sends an amphora its agent's present configuration.
verified: true
path: /octavia/amphorae/{amphora_id}/config
form: link
operations: [create]
create: {method: PUT, body: false}
attributes:
  amphora_id:
    type: string
    place: path
    access: create_only
    required: true
    description: The id of the amphora to update.
