typed_name: polystack_database_user
description: An account inside a Trove instance.
verified: true
path: /instances/{instance_id}/users
operations: [create, update, delete, list]
list_key: users
# A bare name means the user of that name at the host `%`, who may be another.
id: "{name}@{host}"
create: {body: {users: ["{fields}"]}}
update: {body: {user: "{fields}"}}
attributes:
  id: {type: string, access: read_only, description: The user's id.}
  instance_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: database/instance
    description: The database server that it is an account of.
  databases:
    type: set
    item_key: name
    starts_empty: true
    description: The names of the databases that it may use.
    via:
      inline_on_create: true
      add: {method: PUT, path: "/instances/{instance_id}/users/{id}/databases", body: {databases: "{items}"}}
      remove: {method: DELETE, path: "/instances/{instance_id}/users/{id}/databases/{item.name}", body: false}
  name: {type: string, access: create_only, required: true, max_length: 255, description: The name to sign in with.}
  password:
    type: string
    required: true
    never_returned: true
    secret: true
    refuses_null: true
    description: The password to sign in with.
  host: {type: string, access: create_only, default: "%", description: The host that it may connect from. `%` is any.}
go:
  openstack_db_user_v1:
    id: "{instance_id}/{name}"
    parents: {instance_id: "{instance_id}"}
    timeouts: [create, delete]
    required: [name, instance_id, password]
    optional: [host]
    computed: [databases: {type: set}]
