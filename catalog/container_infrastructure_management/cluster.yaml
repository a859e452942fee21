typed_name: polystack_coe_cluster
description: A Kubernetes cluster that Magnum builds from a cluster template.
verified: true
path: /clusters
operations: [create, read, delete, list]
list_key: clusters
id: uuid
microversion: {preferred: "1.10"}
create: {reply_id: uuid}
list: {path: /clusters/detail}
list_matches_read: true
status:
  ready: [CREATE_COMPLETE, UPDATE_COMPLETE, RES*_COMPLETE, ADOPT_COMPLETE, CHECK_COMPLETE, SNAPSHOT_COMPLETE]
  failed: ["*_FAILED", ROLLBACK_COMPLETE]
  # DELETE_COMPLETE is not `gone`: the record goes a moment later, and holds its template until then.
  reason: status_reason
timeout_minutes: 60
queue_under: [id]
use: [timestamps]
hooks: [flavor_by_name]
attributes:
  id: {read: uuid, type: string, access: read_only, description: The cluster's id.}
  api_address: {type: string, access: read_only, description: The URL of its Kubernetes API.}
  cluster_template_id:
    type: string
    required: true
    ref: container_infrastructure_management/cluster_template
    refuses_null: true
    name_argument: cluster_template_name
    takes_name: true
    warning: A new template upgrades the cluster, which replaces its nodes one by one. Magnum cannot go back to an older version.
    description: The template to build it from.
    via:
      inline_on_create: true
      # Magnum answers 500 without a batch size.
      set:
        - {path: "/clusters/{id}/actions/upgrade", since: "1.8", body: {cluster_template: "{value}", max_batch_size: 1}}
  coe_version: {type: string, access: read_only, follows: [cluster_template_id], description: Its Kubernetes version.}
  create_timeout: {type: int, range: [0, null], description: Minutes after which Magnum gives up on building it.}
  discovery_url: {type: string, description: The etcd discovery URL.}
  fixed_network:
    type: string
    must_exist: [{type: network/network}]
    takes_name: true
    description: The name or id of an existing network for the nodes.
  fixed_subnet:
    type: string
    must_exist: [{type: network/subnet}]
    takes_name: true
    description: The name or id of an existing subnet for the nodes.
  flavor_id:
    type: string
    must_exist: [{type: compute/flavor}]
    takes_name: true
    description: The name or id of the workers' flavor.
  is_floating_ip_enabled: {wire: floating_ip_enabled, type: bool, description: Give the nodes floating addresses.}
  is_master_lb_enabled:
    wire: master_lb_enabled
    type: bool
    description: Put a load balancer before the control plane.
  keypair: {type: string, ref: compute/keypair, description: The key pair to put on the nodes.}
  labels:
    type: map
    items: string
    secret_keys: true
    compare: [case]
    follows: [cluster_template_id]
    description: Settings for the driver, in place of the template's.
  master_addresses:
    type: list
    items: string
    access: read_only
    follows: [cluster_template_id, master_count]
    description: The IP addresses of the control plane's nodes.
  # Magnum answers a resize before it has changed the status, so wait for the group.
  master_count:
    type: int
    default: 1
    range: [1, null]
    when_removed: stays
    description: The number of control plane nodes.
    via:
      inline_on_create: true
      set:
        - path: /clusters/{id}/actions/resize
          since: "1.9"
          body: {node_count: "{value}", nodegroup: default-master}
          taken_while: [UPDATE_IN_PROGRESS]
          until: {master_count: ["{value}"], master_status: [UPDATE_COMPLETE, UPDATE_FAILED]}
          expect: {master_status: [UPDATE_COMPLETE]}
  master_flavor_id:
    type: string
    must_exist: [{type: compute/flavor}]
    takes_name: true
    description: The name or id of the control plane's flavor.
  name: {type: string, max_length: 242, description: The cluster's name.}
  node_count:
    type: int
    range: [0, null]
    when_removed: stays
    description: The number of workers in the default node group.
    # A read counts the nodes of all groups, while create and resize mean the default one.
    via:
      inline_on_create: true
      get: {path: "/clusters/{id}/nodegroups/default-worker", since: "1.9", reply: node_count}
      set:
        - path: /clusters/{id}/actions/resize
          body: {node_count: "{value}"}
          taken_while: [UPDATE_IN_PROGRESS]
          # The cluster can be complete although one of its groups has failed.
          until: {node_count: ["{value}"], worker_status: [UPDATE_COMPLETE, UPDATE_FAILED]}
          expect: {worker_status: [UPDATE_COMPLETE]}
  node_addresses:
    type: list
    items: string
    access: read_only
    follows: [cluster_template_id, node_count]
    description: The IP addresses of the workers.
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
  uuid: {type: string, access: read_only, description: The same as `id`.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  docker_volume_size: {type: int, range: [1, null], description: GiB of container storage on each node.}
  merge_labels: {type: bool, never_returned: true, default: false, description: Add `labels` to the template's.}
  health_status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether Kubernetes is `HEALTHY`, `UNHEALTHY` or `UNKNOWN`.
  master_status:
    type: string
    access: read_only
    follows: ["*"]
    description: The status of the control plane's node group.
    via: {get: {path: "/clusters/{id}/nodegroups/default-master", reply: status}}
  worker_status:
    type: string
    access: read_only
    follows: ["*"]
    description: The status of the default workers' node group.
    via: {get: {path: "/clusters/{id}/nodegroups/default-worker", reply: status}}
  health_status_reason:
    type: map
    items: string
    access: read_only
    follows: ["*"]
    description: The outcome of each health check.
actions:
  rotate_ca:
    description: Gives the cluster a new certificate authority, which ends every kubeconfig. Not all of Magnum's drivers can.
    steps:
      - progress: Rotating the certificate authority
        method: PATCH
        path: /certificates/{id}
        since: "1.5"
        until: {status: [UPDATE_COMPLETE]}
export: {omit: [{attributes: [discovery_url]}], usual: {create_timeout: 60}}
go:
  openstack_containerinfra_cluster_v1:
    timeouts: [create, update, delete]
    hook: coe_cluster
    required: [cluster_template_id: {env: OS_MAGNUM_CLUSTER_TEMPLATE}]
    optional: [merge_labels, node_count: {default: 1, keeps_zero: true}]
    computed:
      - name
      - create_timeout
      - discovery_url
      - docker_volume_size
      - flavor: flavor_id
      - master_flavor: master_flavor_id
      - keypair
      - labels
      - master_count
      - master_lb_enabled
      - fixed_network
      - fixed_subnet
      - floating_ip_enabled
    read_only:
      - project_id
      - user_id: {to: user_id, type: string}
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - api_address
      - coe_version
      - container_version: {to: container_version, type: string}
      - master_addresses
      - node_addresses
      - stack_id
      - kubeconfig: &go_kubeconfig
          type: map
          by_hook: true
          sensitive: true
          description: An administrator's `host`, `cluster_ca_certificate`, `client_certificate`, `client_key` and `raw_config`.
  data.openstack_containerinfra_cluster_v1:
    hook: coe_cluster_look_up
    required: [name]
    read_only:
      - project_id
      - user_id: {to: user_id, type: string}
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - api_address
      - coe_version
      - cluster_template_id
      - container_version: {to: container_version, type: string}
      - create_timeout
      - discovery_url
      - docker_volume_size
      - flavor: flavor_id
      - master_flavor: master_flavor_id
      - keypair
      - labels
      - master_count
      - master_lb_enabled
      - node_count
      - master_addresses
      - node_addresses
      - stack_id
      - fixed_network
      - fixed_subnet
      - floating_ip_enabled
      - kubeconfig: *go_kubeconfig
law_exceptions:
  removed:
    A resize needs a number, and a smaller one would delete nodes: [node_count]
