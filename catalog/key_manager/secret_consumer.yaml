typed_name: polystack_key_manager_secret_consumer
description: Records that a resource uses a secret.
verified: true
path: /secrets/{secret_id}/consumers
form: link
operations: [create, delete, list]
list_key: consumers
keys: [secret_id, service, resource_type, resource_id]
create: {method: POST, body: {service: "{service}", resource_type: "{resource_type}", resource_id: "{resource_id}"}}
delete: {body: {service: "{service}", resource_type: "{resource_type}", resource_id: "{resource_id}"}}
omits_empty: true
attributes:
  id: {type: string, access: read_only, description: The secret consumer's id.}
  secret_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: key_manager/secret
    description: The secret that is used.
  service: {type: string, required: true, description: "The type of the service that uses it, such as `image`."}
  resource_type: {type: string, required: true, description: The kind of object that uses it.}
  resource_id: {type: string, required: true, description: The id of the object that uses it.}
