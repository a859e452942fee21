typed_name: polystack_database
description: A database inside a Trove instance.
verified: true
path: /instances/{instance_id}/databases
operations: [create, delete, list]
list_key: databases
id: name
create: {body: {databases: ["{fields}"]}}
attributes:
  id: {read: name, type: string, access: read_only, description: The database's id.}
  character_set: {type: string, never_returned: true, description: "The character set, such as `utf8mb4`."}
  collate: {type: string, never_returned: true, description: "The collation, such as `utf8mb4_general_ci`."}
  instance_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: database/instance
    description: The database server that holds it.
  name: {type: string, required: true, max_length: 255, description: The database's name.}
go:
  openstack_db_database_v1:
    id: "{instance_id}/{id}"
    parents: {instance_id: "{instance_id}"}
    timeouts: [create, delete]
    required: [name, instance_id]
