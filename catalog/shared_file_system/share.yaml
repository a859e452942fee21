typed_name: polystack_shared_file_system_share
description: A file system that many servers can mount.
verified: true
path: /shares
key: share
list_key: shares
microversion: {preferred: "2.54"}
update: {body: {share: {display_name: "{name}", display_description: "{description}", is_public: "{is_public}"}}}
delete: {query: {share_group_id: "{share_group_id}"}}
list: {path: /shares/detail}
status:
  ready: [available, awaiting_transfer]
  failed: [error*, "*_error"]
  gone: [deleted, deferred_deleting]
  on_delete: busy
use: [project]
attributes:
  id: {type: string, access: read_only, description: The share's id.}
  access_rules_status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether its access rules are `active`, `syncing` or in `error`.
  availability_zone:
    type: string
    access: create_only
    must_exist: [{type: shared_file_system/availability_zone}]
    takes_name: true
    description: The availability zone to put it in.
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, clear: "", starts_empty: true, description: A description in your own words.}
  export_locations:
    type: list
    access: read_only
    since: "2.9"
    description: Where to mount it.
    fields:
      path: {type: string, description: What `mount` takes.}
      preferred: {type: bool, description: Whether the back end recommends this one.}
    via: {get: {path: "/shares/{id}/export_locations", reply: export_locations}, is_always_read: true}
  host: {type: string, access: read_only, description: The backend that holds it. Only administrators see it.}
  is_public:
    type: bool
    default: false
    clear: false
    filter: is_public
    if_imported: {counts_as_set: []}
    description: Whether all projects can see it.
  is_creating_new_share_from_snapshot_supported:
    wire: create_share_from_snapshot_support
    type: bool
    access: read_only
    description: Whether its snapshots can fill new shares.
  is_mounting_snapshot_supported:
    wire: mount_snapshot_support
    type: bool
    access: read_only
    description: Whether its snapshots can be mounted.
  is_reverting_to_snapshot_supported:
    wire: revert_to_snapshot_support
    type: bool
    access: read_only
    description: Whether it can go back to its latest snapshot.
  is_snapshot_supported:
    wire: snapshot_support
    type: bool
    access: read_only
    description: Whether it can have snapshots.
  is_replicated: {wire: has_replicas, type: bool, access: read_only, description: Whether it has replicas.}
  metadata:
    type: map
    items: string
    starts_empty: true
    description: Keys and values of your own, kept with it.
    via:
      inline_on_create: true
      set: [{path: "/shares/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/shares/{id}/metadata/{item}", body: false}
  progress:
    type: string
    access: read_only
    follows: ["*"]
    description: How much of it has been created, such as `100%`.
  replication_type:
    type: string
    access: read_only
    description: Whether replicas are `readable`, `writable` or only for recovery (`dr`).
  share_group_id:
    type: string
    access: create_only
    filter: share_group_id
    ref: shared_file_system/share_group
    since: "2.31"
    description: The group to put it in.
  share_network_id:
    type: string
    access: create_only
    filter: share_network_id
    ref: shared_file_system/share_network
    description: The share network to serve it on.
  share_protocol:
    wire: share_proto
    type: string
    access: create_only
    required: true
    compare: [case]
    values: [NFS, CIFS, CEPHFS, GLUSTERFS, HDFS, MAPRFS]
    description: How it is mounted.
  share_server_id:
    type: string
    access: read_only
    description: The share server that exports it. Only administrators see it.
  share_type:
    type: string
    access: create_only
    ref: shared_file_system/share_type
    name_in: share_type_name
    takes_name: true
    description: The name or id of its share type.
  share_type_name: {type: string, access: read_only, description: The name of its share type.}
  size:
    type: int
    required: true
    refuses_null: true
    range: [1, null]
    description: The size in GiB.
    via:
      inline_on_create: true
      set:
        - {path: "/shares/{id}/action", body: {extend: {new_size: "{value}"}}, when: {size: {below: "{value}"}}}
        - {path: "/shares/{id}/action", body: {shrink: {new_size: "{value}"}}, when: {size: {above: "{value}"}}}
  snapshot_id:
    type: string
    access: create_only
    filter: snapshot_id
    ref: shared_file_system/share_snapshot
    description: Fill it from this snapshot.
  source_share_group_snapshot_member_id:
    type: string
    access: read_only
    description: The part of a group snapshot that it was made from.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The share's status, such as `available` or `awaiting_transfer`.
  task_state: {type: string, access: read_only, description: How far a migration has got.}
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The share's name.}
export: {usual: {availability_zone: nova}}
go:
  openstack_sharedfilesystem_share_v2:
    timeouts: [create, update, delete]
    hook: share
    required: [name, share_proto, size]
    optional: [description, snapshot_id, is_public: {default: false}, metadata: {all: all_metadata}]
    computed: [share_type, share_network_id, availability_zone]
    read_only:
      - project_id
      - export_locations: &go_locations {type: list, read_only: [path, preferred: {type: string}]}
      - has_replicas
      - host
      - replication_type
      - share_server_id
  data.openstack_sharedfilesystem_share_v2:
    optional: [export_location_path: {query: export_location_path, description: One of the places where it is mounted from.}]
    computed: [name, description, snapshot_id, share_network_id, status, is_public, metadata]
    read_only: [project_id, share_proto, size, availability_zone, export_locations: *go_locations]
law_exceptions:
  bad_value:
    New releases of Manila add protocols, so another one only warns: [share_protocol]
