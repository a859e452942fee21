typed_name: polystack_database
description: A database inside a Trove instance.
verified: true
path: /instances/{instance_id}/databases
operations: [create, delete, list]
list_key: databases
id: name
create: {body: {databases: ["{fields}"]}}
attributes:
  id: {read: name, type: string, access: read_only, description: Its id.}
  character_set: {type: string, never_returned: true}
  collate: {type: string, never_returned: true}
  instance_id: {type: string, place: path, access: create_only, required: true, ref: database/instance}
  name: {type: string, required: true, description: Its name.}
go:
  openstack_db_database_v1: {parents: {instance_id: "{instance_id}"}}
