typed_name: polystack_database_instance
description: A database server that Trove runs.
verified: true
path: /instances
key: instance
list_key: instances
status: {ready: [ACTIVE, HEALTHY, RESTART_REQUIRED], failed: [ERROR, FAILED], reason: fault.message}
timeout_minutes: 60
attributes:
  id: {type: string, access: read_only, description: Its id.}
  flavor: {type: object, access: read_only, follows: [flavor_id], noise: true}
  links: {access: read_only, noise: true}
  name: {type: string, required: true, refuses_null: true, description: Its name.}
  status: {type: string, access: read_only, follows: ["*"], description: Its present status.}
  volume:
    type: object
    fields: {size: {type: int}, used: {type: number, access: read_only}, type: {type: string}}
    via:
      inline_on_create: true
      set: [{path: "/instances/{id}/action", body: {resize: {volume: {size: "{value.size}"}}}}]
  datastore:
    type: object
    access: create_only
    fields: {type: {type: string}, version: {type: string}, version_number: {type: string, access: read_only}}
  region: {create_wire: region_name, aliases: [region_name], type: string, access: create_only}
  hostname: {type: string, access: read_only}
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  updated_at: {wire: updated, type: string, access: read_only, follows: ["*"], description: When it last changed.}
  flavor_id:
    wire: flavorRef
    read: flavor.id
    type: string
    required: true
    ref: database/flavor
    refuses_null: true
    name_argument: flavor_name
    must_exist: [{type: compute/flavor}]
    via: {inline_on_create: true, set: [{path: "/instances/{id}/action", body: {resize: {flavorRef: "{value}"}}}]}
  availability_zone: {type: string, access: create_only, never_returned: true, description: The availability zone.}
  nics:
    type: list
    access: create_only
    never_returned: true
    fields:
      network_id: {type: string, never_returned: true, misspellings: [uuid]}
      subnet_id: {type: string, never_returned: true}
      ip_address: {type: string, never_returned: true, misspellings: [fixed_ip_v4]}
      net-id: {type: string, noise: true, never_returned: true, argument: net_id}
  databases:
    type: list
    item_key: name
    access: create_only
    never_returned: true
    fields:
      name: {type: string, required: true, never_returned: true}
      character_set: {type: string, never_returned: true, misspellings: [charset]}
      collate: {type: string, never_returned: true}
  users:
    type: list
    access: create_only
    never_returned: true
    secret: true
    fields:
      name: {type: string, required: true, never_returned: true}
      password: {type: string, secret: true, never_returned: true}
      host: {type: string, never_returned: true}
      databases: {type: list, item_key: name, never_returned: true}
  addresses:
    type: list
    access: read_only
    fields: {address: {type: string}, type: {type: string}, network: {type: string}}
  # The root password, where the cloud makes one on create.
  password: {type: string, access: read_only, secret: true}
go:
  openstack_db_instance_v1: {}
law_exceptions:
  needed:
    Trove wants a volume size where volumes are enabled: [volume]
