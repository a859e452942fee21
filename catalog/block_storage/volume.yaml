typed_name: polystack_block_storage_volume
description: A block device that outlives servers.
verified: true
path: /volumes
key: volume
list_key: volumes
microversion: {preferred: "3.71"}
list: {path: /volumes/detail}
before_delete:
  - method: PUT
    path: /consistencygroups/{consistency_group_id}
    body: {consistencygroup: {remove_volumes: "{id}"}}
    when: {consistency_group_id: ["*-*"]}
    until: {group_id: [null]}
    undo:
      method: PUT
      path: /consistencygroups/{consistency_group_id}
      body: {consistencygroup: {add_volumes: "{id}"}}
  - method: PUT
    path: /groups/{group_id}
    body: {group: {remove_volumes: "{id}"}}
    when: {group_id: ["*-*"]}
    until: {group_id: [null]}
    undo: {method: PUT, path: "/groups/{group_id}", body: {group: {add_volumes: "{id}"}}}
list_matches_read: true
status:
  ready: [available, in-use, reserved, awaiting-transfer, maintenance]
  failed: [error*]
  gone: [deleted]
  settling: [reserved]
  on_delete: busy
# Cinder refuses to delete a member of a group.
queue_under: [consistency_group_id, group_id, id]
advice:
  - status: 400
    message: "*must not*have snapshots*"
    next_step: Detach the volume. If it has snapshots, delete them, or apply `force_destroy = true` first.
force_destroy: {removes: the volume's snapshots, query: {cascade: true}}
use: [timestamps]
known_on_create: [attachments, snapshot_id, source_volume_id]
blocked_by:
  - {type: block_storage/attachment, query: {volume_id: "{id}"}, when: {volume_id: "{id}"}}
  - {type: block_storage/snapshot, query: {volume_id: "{id}"}, when: {volume_id: "{id}"}}
uses_quota:
  - {of: block_storage/limits, name: volumes}
  - {of: block_storage/limits, name: gigabytes, amount: size}
attributes:
  id: {type: string, access: read_only, description: The volume's id.}
  attachments:
    type: list
    access: read_only
    is_witness: true
    description: Where it is attached.
    fields:
      id: {type: string, noise: true, description: The volume's id again.}
      volume_id: {type: string, noise: true, description: The volume's id.}
      attachment_id: {type: string, description: The attachment's id.}
      server_id: {type: string, description: The server that it is attached to.}
      host_name: {type: string, description: The host that it is attached to.}
      device: {type: string, description: "The device's path, such as `/dev/vdb`."}
      attached_at: {type: string, description: When it was attached.}
  availability_zone:
    type: string
    access: create_only
    must_exist: [{type: block_storage/availability_zone}]
    description: The availability zone to put it in.
  backup_id:
    type: string
    access: create_only
    never_returned: true
    ref: block_storage/backup
    since: "3.47"
    description: Restore this backup into it.
  # A consistency group is a group underneath, so a volume in one shows both ids.
  consistency_group_id:
    wire: consistencygroup_id
    type: string
    ref: block_storage/consistency_group
    follows: [group_id]
    when_removed: server_default
    description: The consistency group to put it in.
    via:
      inline_on_create: true
      set:
        - method: PUT
          path: /consistencygroups/{consistency_group_id}
          body: {consistencygroup: {remove_volumes: "{id}"}}
          when: {consistency_group_id: ["*-*"]}
          until: {consistency_group_id: [null]}
        - method: PUT
          path: /consistencygroups/{value}
          body: {consistencygroup: {add_volumes: "{id}"}}
          when: {value: ["*-*"]}
          until: {consistency_group_id: ["{value}"]}
  consumes_quota: {type: bool, access: read_only, noise: true}
  cluster_name: {type: string, access: read_only, noise: true}
  description: {type: string, starts_empty: true, max_length: 255, description: A description in your own words.}
  encryption_key_id: {type: string, access: read_only, noise: true}
  extended_replication_status:
    wire: os-volume-replication:extended_status
    type: string
    access: read_only
    follows: ["*"]
    noise: true
  group_id:
    type: string
    ref: block_storage/group
    since: "3.13"
    follows: [consistency_group_id]
    when_removed: server_default # a group that lists the volume sets it too
    description: The group to put it in.
    via:
      inline_on_create: true
      set:
        - method: PUT
          path: /groups/{group_id}
          body: {group: {remove_volumes: "{id}"}}
          when: {group_id: ["*-*"]}
          until: {group_id: [null]}
        - method: PUT
          path: /groups/{value}
          body: {group: {add_volumes: "{id}"}}
          when: {value: ["*-*"]}
          until: {group_id: ["{value}"]}
  host:
    wire: "os-vol-host-attr:host"
    type: string
    access: read_only
    follows: [volume_type]
    description: The backend that holds it. Only administrators see it.
  image_id:
    wire: imageRef
    read: volume_image_metadata.image_id
    type: string
    access: create_only
    ref: image/image
    name_argument: image_name
    takes_name: true
    description: Fill it from this image.
  is_bootable:
    wire: bootable
    type: bool
    clear: false
    description: Whether a server may boot from it.
    via: {set: [{path: "/volumes/{id}/action", body: {os-set_bootable: {bootable: "{value}"}}}]}
  is_encrypted: {wire: encrypted, type: bool, access: read_only, follows: [volume_type], description: Whether its type encrypts it.}
  is_multiattach:
    wire: multiattach
    follows: [volume_type]
    type: bool
    access: read_only
    description: Whether several servers may attach it at once.
  migration_id: {wire: "os-vol-mig-status-attr:name_id", type: string, access: read_only, noise: true}
  migration_status:
    wire: os-vol-mig-status-attr:migstat
    type: string
    access: read_only
    follows: ["*"]
    noise: true
  project_id:
    wire: os-vol-tenant-attr:tenant_id
    type: string
    access: read_only
    ref: identity/project
    description: The project that it belongs to.
  replication_driver_data: {wire: "os-volume-replication:driver_data", type: string, access: read_only, noise: true}
  provider_id: {type: string, access: read_only, noise: true}
  replication_status: {type: string, access: read_only, follows: ["*"], noise: true}
  scheduler_hints:
    wire: OS-SCH-HNT:scheduler_hints
    type: object
    place: beside
    access: create_only
    never_returned: true
    description: Where to place it, relative to other volumes or a server.
    fields:
      same_host:
        type: list
        takes_one: true
        items: string
        never_returned: true
        description: Volumes whose backend to share.
      different_host:
        type: list
        takes_one: true
        items: string
        never_returned: true
        description: Volumes whose backends to avoid.
      local_to_instance: {type: string, never_returned: true, description: A server on whose host to keep it.}
      query:
        type: string
        compare: [json]
        never_returned: true
        format: json
        description: A condition on backends, in JSON, for Cinder's `JsonFilter`.
  service_uuid: {type: string, access: read_only, noise: true}
  shared_targets: {type: bool, access: read_only, noise: true}
  size:
    type: int
    range: [1, null]
    when_removed: stays
    description: The size in GiB. It can only grow.
    checks:
      - when: {size: {below: "{present}"}}
        message: A volume cannot shrink, and this one has {present} GiB. Write at least that. For a new and empty volume of {size} GiB, mark this one with the `taint` command.
      - when: {size: null, snapshot_id: null, source_volume_id: null, backup_id: null}
        message: Give a size, or a snapshot, volume or backup to take it from.
      - with: {image: {type: image/image, where: {id: "{image_id}"}}}
        when: {size: {below: "{image.min_disk}"}}
        message: The image needs {image.min_disk} GiB. Write at least that.
      - with: {snapshot: {type: block_storage/snapshot, where: {id: "{snapshot_id}"}}}
        when: {size: {below: "{snapshot.size}"}}
        message: The snapshot has {snapshot.size} GiB. Write at least that.
      - with: {source: {type: block_storage/volume, where: {id: "{source_volume_id}"}}}
        when: {size: {below: "{source.size}"}}
        message: The volume to clone has {source.size} GiB. Write at least that.
    via:
      inline_on_create: true
      set:
        - path: /volumes/{id}/action
          body: {os-extend: {new_size: "{value}"}}
          until: {status: [available, in-use]}
          expect: {size: ["{value}"]}
  snapshot_id:
    type: string
    access: create_only
    ref: block_storage/snapshot
    description: Fill it from this snapshot.
  source_volume_id:
    wire: source_volid
    type: string
    access: create_only
    ref: block_storage/volume
    description: Clone this volume.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The volume's status, such as `available` or `in-use`.
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
  volume_image_metadata: {type: map, items: string, access: read_only, noise: true}
  volume_type:
    type: string
    must_exist: [{type: block_storage/type}]
    takes_name: true
    when_removed: stays
    description: The name or id of its volume type.
    via:
      inline_on_create: true
      set:
        - path: /volumes/{id}/action
          body: {os-retype: {new_type: "{value}", migration_policy: on-demand}}
          when: {migration_policy: [null, on-demand], value: ["*"]}
          until: {status: [available, in-use]}
        - path: /volumes/{id}/action
          body: {os-retype: {new_type: "{value}", migration_policy: never}}
          when: {migration_policy: [never], value: ["*"]}
          until: {status: [available, in-use]}
  migration_policy:
    type: string
    place: local
    values: [on-demand, never]
    only_values: true
    noise: true
    description: Whether a new `volume_type` may move the data to another back end. Unset, it may.
  volume_type_id:
    type: string
    access: read_only
    ref: block_storage/type
    follows: [volume_type]
    description: The id of its volume type.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The volume's name.}
  metadata: {type: map, items: string, starts_empty: true, description: "Keys and values of your own, kept with it."}
actions:
  revert:
    description: Puts the data of its latest snapshot back in a volume that is not attached.
    inputs: {snapshot_id: {type: string, required: true}}
    steps:
      - progress: Reverting to the snapshot {inputs.snapshot_id}
        path: /volumes/{id}/action
        since: "3.40"
        body: {revert: {snapshot_id: "{inputs.snapshot_id}"}}
        until: {status: [available]}
export:
  usual:
    availability_zone: nova
    volume_type: __DEFAULT__
    is_bootable: false
    metadata.attached_mode: "*"
    metadata.readonly: "False"
  omit: [{if: {snapshot_id: "*"}, attributes: [image_id]}, {if: {source_volume_id: "*"}, attributes: [image_id]}]
go:
  openstack_blockstorage_volume_v1: {only_in: "1.31"}
  openstack_blockstorage_volume_v2:
    timeouts: [create, delete]
    hook: volume
    required: [size]
    optional:
      - name
      - description
      - snapshot_id
      - source_vol_id: source_volume_id
      - image_id: {unread: true}
      - consistency_group_id: {unread: true, replaces: true}
      - source_replica: {refused: Cinder has dropped it}
      - scheduler_hints: &go_hints
          type: set
          optional: [different_host, same_host, query, local_to_instance, additional_properties: "*"]
    computed: [availability_zone, metadata, volume_type]
    read_only:
      - attachment: &go_attachment {to: attachments, type: set, read_only: [id, instance_id: server_id, device]}
    only_in: "1.31"
  openstack_blockstorage_volume_v3:
    timeouts: [create, delete]
    hook: volume
    required: [size]
    optional:
      - name
      - description
      - enable_online_resize: {type: bool, by_hook: true, description: Allow a larger `size` while it is attached.}
      - snapshot_id
      - source_vol_id: source_volume_id
      - image_id: {unread: true}
      - backup_id
      - volume_retype_policy: {to: migration_policy, default: never}
      - consistency_group_id: {unread: true, replaces: true}
      - source_replica: {refused: Cinder has dropped it}
      - scheduler_hints: *go_hints
    computed: [availability_zone, metadata, volume_type]
    read_only: [attachment: *go_attachment]
  data.openstack_blockstorage_volume_v3:
    computed: [name, status, metadata, bootable: {type: string}, volume_type, host]
    read_only: [size, source_volume_id, attachment: *go_attachment]
law_exceptions:
  needed:
    Cinder wants it unless it copies a snapshot, a volume or a backup: [size]
  removed:
    Cinder changes a type only by moving the data, and may refuse: [volume_type]
    Cinder derives it from the volume's source, at the create only: [is_bootable]
