description: Rebuilds one amphora.
path: /octavia/amphorae/{amphora_id}/failover
form: link
operations: [create]
create: {method: PUT, body: false}
attributes:
  amphora_id: {type: string, place: path, access: create_only, required: true}
