typed_name: polystack_shared_file_system_share_replica
description: A copy of a share that is kept up to date.
verified: true
path: /share-replicas
operations: [create, read, delete, list]
key: share_replica
list_key: share_replicas
microversion: {minimum: "2.11", preferred: "2.56"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
list: {path: /share-replicas/detail}
status: {ready: [available], failed: [error*, "*_error"], gone: [deleted], on_delete: busy}
page_by_offset: true
attributes:
  id: {type: string, access: read_only, description: The share replica's id.}
  share_id:
    type: string
    required: true
    filter: share_id
    ref: shared_file_system/share
    description: The share to copy. Its type needs a `replication_type`.
  status: {type: string, access: read_only, description: "The share replica's status, such as `available`."}
  cast_rules_to_readonly: {type: bool, access: read_only, description: Whether its access rules allow only reading.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  share_network_id:
    type: string
    ref: shared_file_system/share_network
    since: "2.72"
    description: The share network to serve it on.
  share_server_id: {type: string, access: read_only, description: The share server that exports it.}
  host: {type: string, access: read_only, description: The backend that holds it. Only administrators see it.}
  replica_state:
    type: string
    access: read_only
    description: Whether it is the `active` copy, `in_sync` or `out_of_sync`.
  created_at: {type: string, access: read_only, description: When it was created.}
  availability_zone:
    type: string
    must_exist: [{type: shared_file_system/availability_zone}]
    takes_name: true
    description: The availability zone to put it in.
