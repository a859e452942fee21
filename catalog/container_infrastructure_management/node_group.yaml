typed_name: polystack_coe_node_group
description: A group of like nodes in a Magnum cluster.
verified: true
aliases: [nodegroup]
path: /clusters/{cluster_id}/nodegroups
list_key: nodegroups
id: uuid
microversion: {minimum: "1.9", preferred: "1.14"}
# With the Cluster API drivers, the cluster stays in this status for as long as any nodes are missing.
update: {taken_while: [UPDATE_IN_PROGRESS]}
update_style: json_patch
unique: [name]
status:
  ready: [CREATE_COMPLETE, UPDATE_COMPLETE, RES*_COMPLETE, ADOPT_COMPLETE, CHECK_COMPLETE, SNAPSHOT_COMPLETE]
  failed: ["*_FAILED", ROLLBACK_COMPLETE]
  gone: [DELETE_COMPLETE]
  reason: status_reason
timeout_minutes: 60
queue_under: [cluster_id]
use: [timestamps]
hooks: [flavor_by_name]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The node group's id.}
  cluster_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: container_infrastructure_management/cluster
    takes_name: true
    description: The cluster to add the nodes to.
  cluster_template_id:
    type: string
    never_returned: true
    ref: container_infrastructure_management/cluster_template
    when_removed: stays
    warning: The node group is upgraded to this template, which replaces its nodes one by one.
    description: A change upgrades the group. Magnum takes only the template that the cluster has.
    via:
      # A new group is built from the cluster's template. For any other, Magnum's refusal says why.
      set:
        - path: /clusters/{cluster_id}/actions/upgrade
          body: {cluster_template: "{value}", nodegroup: "{id}", max_batch_size: 1}
          look_up: {present: {path: "/clusters/{cluster_id}", reply: cluster_template_id}}
          when: {is_new: [true], present: {not: "{value}"}}
        - path: /clusters/{cluster_id}/actions/upgrade
          body: {cluster_template: "{value}", nodegroup: "{id}", max_batch_size: 1}
          when: {is_new: [null]}
  name: {type: string, access: create_only, required: true, max_length: 255, description: The node group's name.}
  docker_volume_size:
    type: int
    access: create_only
    range: [1, null]
    description: GiB of container storage on each node.
  flavor_id:
    type: string
    access: create_only
    ref: compute/flavor
    name_argument: flavor_name
    takes_name: true
    description: The nodes' flavor. The Cluster API drivers take only its name. Unset, the cluster's.
  image_id:
    type: string
    access: create_only
    ref: image/image
    name_argument: image_name
    takes_name: true
    description: The nodes' image. Unset, the template's.
  labels:
    type: map
    items: string
    access: create_only
    secret_keys: true
    compare: [case]
    description: Settings for the driver, in place of the cluster's.
  merge_labels:
    type: bool
    access: create_only
    never_returned: true
    default: false
    description: Add `labels` to the cluster's.
  role: {type: string, access: create_only, default: worker, filter: role, description: A label for what the nodes do.}
  min_node_count: {type: int, default: 0, clear: 0, description: The fewest nodes that it may have.}
  max_node_count: {type: int, starts_empty: true, description: The most nodes that it may have.}
  node_labels:
    type: map
    items: string
    since: "1.14"
    patch_as_text: true
    starts_empty: true
    description: Kubernetes labels for its nodes.
  node_taints:
    type: set
    since: "1.14"
    patch_as_text: true
    starts_empty: true
    description: Kubernetes taints for its nodes.
    fields:
      key: {type: string, required: true, description: The taint's key.}
      value: {type: string, description: The taint's value.}
      effect:
        type: string
        required: true
        values: [NoSchedule, PreferNoSchedule, NoExecute]
        description: What happens to pods that do not tolerate it.
  node_count:
    type: int
    when_removed: stays
    description: The number of nodes.
    via:
      inline_on_create: true
      set:
        - path: /clusters/{cluster_id}/actions/resize
          body: {node_count: "{value}", nodegroup: "{id}"}
          when: {value: {not: {below: "{node_count}"}}}
          taken_while: [UPDATE_IN_PROGRESS]
          until: {node_count: ["{value}"]}
        - path: /clusters/{cluster_id}/actions/resize
          body: {node_count: "{value}", nodegroup: "{id}", nodes_to_remove: "{nodes_to_remove}"}
          when: {value: {below: "{node_count}"}}
          taken_while: [UPDATE_IN_PROGRESS]
          until: {node_count: ["{value}"]}
  nodes_to_remove:
    type: set
    items: string
    place: local
    description: Ids of the servers that go first when `node_count` is lowered. A change to it alone removes none.
  is_default: {type: bool, access: read_only, description: Whether Magnum made it along with the cluster.}
  node_addresses:
    type: list
    items: string
    access: read_only
    follows: [node_count]
    description: The IP addresses of its nodes.
  project_id: {type: string, access: read_only, description: The project that it belongs to.}
  stack_id: {type: string, access: read_only, description: "The driver's name for it, such as a Heat stack's id."}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The outcome of its last change, such as `CREATE_COMPLETE` or `UPDATE_FAILED`.
  status_reason:
    type: string
    access: read_only
    follows: ["*"]
    repeats_input: true
    description: Why it has that status.
export: {skip: [{if: {is_default: true}, why: made with its cluster}]}
go:
  openstack_containerinfra_nodegroup_v1:
    only_in: "3.4"
    id: "{cluster_id}/{id}"
    parents: {cluster_id: "{cluster_id}"}
    timeouts: [create, update, delete]
    hook: coe_node_group
    required: [cluster_id, name]
    optional: [merge_labels, node_count: {default: 1, keeps_zero: true}, max_node_count]
    computed: [docker_volume_size, labels, role, min_node_count: {keeps_zero: true}, image_id, flavor_id]
    read_only: [project_id, created_at: {time: rfc3339}, updated_at: {time: rfc3339}]
  data.openstack_containerinfra_nodegroup_v1:
    hook: coe_look_up
    required: [cluster_id]
    computed: [name]
    read_only:
      - project_id
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - docker_volume_size
      - labels
      - role
      - node_count
      - min_node_count
      - max_node_count
      - image: image_id
      - flavor: flavor_id
law_exceptions:
  removed:
    A resize needs a number, and a smaller one would delete nodes: [node_count]
