typed_name: polystack_compute_aggregate
description: A group of compute hosts, with metadata for the scheduler.
verified: true
path: /os-aggregates
key: aggregate
list_key: aggregates
microversion: {preferred: "2.81"}
list_matches_read: true
unique: [name]
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The aggregate's id.}
  availability_zone: {type: string, refuses_null: true, description: Makes its hosts an availability zone of this name.}
  created_at: {type: string, access: read_only, description: When it was created.}
  deleted_at: {type: string, access: read_only, noise: true}
  is_deleted: {wire: deleted, type: bool, access: read_only, noise: true}
  name: {type: string, required: true, refuses_null: true, description: The aggregate's name.}
  hosts:
    type: set
    items: string
    starts_empty: true
    description: The names of its hosts.
    via:
      add: {path: "/os-aggregates/{id}/action", body: {add_host: {host: "{item}"}}}
      remove: {path: "/os-aggregates/{id}/action", body: {remove_host: {host: "{item}"}}}
      remove_before_delete: true
  metadata:
    type: map
    items: string
    merges: true
    follows: [availability_zone]
    starts_empty: true
    description: Keys and values that scheduler filters match against flavors and images.
    via: {set: [{path: "/os-aggregates/{id}/action", body: {set_metadata: {metadata: "{value}"}}}]}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  uuid: {type: string, access: read_only, description: The UUID by which Placement knows it.}
go:
  openstack_compute_aggregate_v2:
    timeouts: [create, update, delete]
    required: [name]
    optional: [zone: availability_zone, metadata, hosts]
    only_in: "3.4"
  data.openstack_compute_aggregate_v2:
    required: [name]
    computed: [metadata, hosts]
    read_only: [zone: availability_zone]
law_exceptions:
  removed:
    Nova refuses an empty zone: [availability_zone]
  refreshed:
    Nova's database drops the fraction of a second that its answer to a create has: [created_at]
