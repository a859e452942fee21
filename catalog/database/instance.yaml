typed_name: polystack_database_instance
description: A database server that Trove runs.
verified: true
path: /instances
key: instance
list_key: instances
status: {ready: [ACTIVE, HEALTHY, RESTART_REQUIRED], failed: [ERROR, FAILED], reason: fault.message}
timeout_minutes: 60
attributes:
  id: {type: string, access: read_only, description: The instance's id.}
  flavor: {type: object, access: read_only, follows: [flavor_id], noise: true}
  links: {access: read_only, noise: true}
  name: {type: string, required: true, refuses_null: true, description: The instance's name.}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The instance's status, such as `ACTIVE`, `HEALTHY` or `ERROR`.
  volume:
    type: object
    description: The volume that holds its data.
    fields:
      size: {type: int, description: The size in GiB.}
      used: {type: number, access: read_only, description: The GiB in use.}
      type: {type: string, description: The name of a volume type.}
    via:
      inline_on_create: true
      set: [{path: "/instances/{id}/action", body: {resize: {volume: {size: "{value.size}"}}}}]
  datastore:
    type: object
    access: create_only
    description: The database software. Unset, the cloud's default.
    fields:
      type: {type: string, description: "Its name, such as `mysql` or `postgresql`."}
      version: {type: string, description: The cloud's name for the version.}
      version_number: {type: string, access: read_only, description: The software's own version number.}
  region:
    create_wire: region_name
    aliases: [region_name]
    type: string
    access: create_only
    description: The region that Trove builds it in.
  hostname: {type: string, access: read_only, description: "Its DNS name, where the cloud gives one."}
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
    description: Its size.
    via: {inline_on_create: true, set: [{path: "/instances/{id}/action", body: {resize: {flavorRef: "{value}"}}}]}
  availability_zone:
    type: string
    access: create_only
    never_returned: true
    description: The availability zone to put it in.
  nics:
    type: list
    access: create_only
    never_returned: true
    description: The network that clients reach it on.
    fields:
      network_id: {type: string, never_returned: true, misspellings: [uuid], description: The network's id.}
      subnet_id: {type: string, never_returned: true, description: The id of the subnet to take an address from.}
      ip_address:
        type: string
        never_returned: true
        misspellings: [fixed_ip_v4]
        description: The address. Unset, a free one is taken.
      net-id:
        type: string
        noise: true
        never_returned: true
        argument: net_id
        description: The older spelling of `network_id`.
  databases:
    type: list
    item_key: name
    access: create_only
    never_returned: true
    description: Databases to start with. Later ones are resources of their own.
    fields:
      name: {type: string, required: true, never_returned: true, max_length: 255, description: The database's name.}
      character_set:
        type: string
        never_returned: true
        misspellings: [charset]
        description: The character set, such as `utf8mb4`.
      collate: {type: string, never_returned: true, description: "The collation, such as `utf8mb4_general_ci`."}
  users:
    type: list
    access: create_only
    never_returned: true
    secret: true
    description: Accounts to start with. Later ones are resources of their own.
    fields:
      name: {type: string, required: true, never_returned: true, max_length: 255, description: The name to sign in with.}
      password: {type: string, secret: true, never_returned: true, description: The password to sign in with.}
      host: {type: string, never_returned: true, description: "The host that it may connect from. Unset, any."}
      databases: {type: list, item_key: name, never_returned: true, description: The databases that it may use.}
  configuration_id:
    wire: configuration
    read: configuration.id
    type: string
    ref: database/configuration
    starts_empty: true
    omits_empty: true
    description: The configuration group whose settings it has.
  addresses:
    type: list
    access: read_only
    description: Where clients reach it.
    fields:
      address: {type: string, description: The IP address.}
      type: {type: string, description: Either `private` or `public`.}
      network: {type: string, description: The id of the address's network.}
  # The root password, where the cloud makes one on create.
  password:
    type: string
    access: read_only
    secret: true
    description: The root password, where the cloud makes one at the create.
go:
  openstack_db_instance_v1:
    timeouts: [create, delete]
    required:
      - name
      - size: volume.size
      - datastore: {type: list, max: 1, unread: true, required: [version, type]}
    optional:
      - volume_type: {to: volume.type, unread: true, replaces: true}
      - network:
          to: nics
          type: list
          optional: [uuid: net-id, port: port-id, fixed_ip_v4: v4-fixed-ip, fixed_ip_v6: v6-fixed-ip]
      - database: {to: databases, type: list, required: [name], optional: [charset: character_set, collate]}
      - user:
          to: users
          type: list
          required: [name: {sensitive: false}]
          optional: [password, host: {sensitive: false}, databases: {type: set, sensitive: false}]
      - configuration_id
    computed: [flavor_id: {env: OS_FLAVOR_ID}]
    read_only: [addresses: addresses.*.address]
law_exceptions:
  needed:
    Trove wants a volume size where volumes are enabled: [volume]
