typed_name: polystack_block_storage_attachment
description: Cinder's own record of a volume's connection. To attach a volume to a server, use the compute service's volume attachment.
verified: true
path: /attachments
key: attachment
list_key: attachments
microversion: {minimum: "3.27", preferred: "3.71"}
list: {path: /attachments/detail}
status: {ready: [reserved, attaching, attached], failed: [error*], gone: [deleted, detached], on_delete: gone}
removal:
  - next_step: It attaches the volume to the server {instance}. Detach it with `openstack server remove volume {instance} {volume_id}`.
attributes:
  id: {type: string, access: read_only, description: The attachment's id.}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The attachment's status, such as `reserved` or `attaching`.
  instance:
    create_wire: instance_uuid
    type: string
    access: create_only
    ref: compute/server
    must_exist: []
    description: The server that the volume is reserved for.
  volume_id:
    create_wire: volume_uuid
    type: string
    access: create_only
    required: true
    filter: volume_id
    ref: block_storage/volume
    description: The volume to connect.
  attached_at: {type: string, access: read_only, follows: [connector], description: When the volume was attached.}
  detached_at: {type: string, access: read_only, description: When the volume was detached.}
  attach_mode:
    create_wire: mode
    type: string
    access: create_only
    since: "3.54"
    values: [ro, rw]
    only_values: true
    description: Whether the connection is read-only or writable.
  connection_info:
    type: map
    access: read_only
    secret: true
    follows: [connector]
    description: How to reach the volume, with any credentials.
  connector:
    type: object
    never_returned: true
    description: The host that connects, with its initiator and address. Unset, the volume is only reserved.
go:
  openstack_blockstorage_volume_attach_v2: {parents: {volume_id: "{volume_id}"}, only_in: "1.31"}
  openstack_blockstorage_volume_attach_v3:
    id: "{volume_id}/{id}"
    timeouts: [create, delete]
    hook: host_attachment
    required:
      - volume_id
      - host_name: {by_hook: true, replaces: true, description: The host that connects.}
    optional:
      - attach_mode: {by_hook: true, replaces: true, description: "`ro` or `rw`."}
      - device: {by_hook: true, replaces: true, description: The device that Cinder records for the host.}
      - initiator: {by_hook: true, replaces: true, description: The host's iSCSI name.}
      - ip_address: {by_hook: true, replaces: true, description: The host's address.}
      - multipath: {by_hook: true, replaces: true, type: bool, description: Whether the host uses several paths.}
      - os_type: {by_hook: true, replaces: true, description: "The host's system, such as `linux2`."}
      - platform: {by_hook: true, replaces: true, description: "The host's processor, such as `x86_64`."}
      - wwnn: {by_hook: true, replaces: true, description: The host's Fibre Channel node name.}
      - wwpn: {by_hook: true, replaces: true, type: list, description: The host's Fibre Channel port names.}
    read_only:
      - data: {by_hook: true, type: map, sensitive: true, description: "How to reach the volume, with any credentials."}
      - driver_volume_type: {by_hook: true, description: "The protocol, such as `iscsi`."}
      - mount_point_base: {by_hook: true, description: Where a file system that holds the volume is mounted.}
    parents: {volume_id: "{volume_id}"}
law_exceptions:
  bad_value:
    Cinder takes any UUID, and never asks Nova: [instance]
