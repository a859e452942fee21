endpoint:
  version: v1
  microversion_name: container-infra

anchors:
  - &status
    ready: [CREATE_COMPLETE, UPDATE_COMPLETE, RESUME_COMPLETE, RESTORE_COMPLETE, ADOPT_COMPLETE, CHECK_COMPLETE]
    failed: ["*_FAILED", ROLLBACK_COMPLETE]
    gone: [DELETE_COMPLETE]
    reason: status_reason
  - &labels {type: map, items: string, compare: [case], secret_keys: [passw]}
  - &cluster {ref: container_infrastructure_management/cluster}

types:
  cluster:
    id: uuid
    operations: [create, read, delete, list]
    microversion: {preferred: "1.10"}
    create: {reply_id: uuid}
    update_style: null
    list: {path: /clusters/detail}
    list_matches_read: true
    status: *status
    timeout_minutes: 60
    queue_under: [id]
    required: [cluster_template_id]
    settable:
      [name, cluster_template_id, create_timeout, discovery_url, docker_volume_size, fixed_network, fixed_subnet,
       flavor_id, is_floating_ip_enabled, is_master_lb_enabled, keypair, labels, master_count, master_flavor_id,
       merge_labels, node_count]
    add:
      docker_volume_size: {type: int}
      merge_labels: {type: bool, never_returned: true}
      health_status: {}
      master_status: {via: {get: {path: "/clusters/{id}/nodegroups/default-master", reply: status}}}
      worker_status: {via: {get: {path: "/clusters/{id}/nodegroups/default-worker", reply: status}}}
      health_status_reason: {}
    attributes:
      status_reason: {wire: status_reason}
      keypair: {ref: compute/keypair}
      labels: {<<: *labels, follows: [cluster_template_id]}
      cluster_template_id:
        ref: container_infrastructure_management/cluster_template
        via:
          inline_on_create: true
          # Magnum answers 500 without a batch size.
          set: [{path: "/clusters/{id}/actions/upgrade", since: "1.8", body: {cluster_template: "{value}", max_batch_size: 1}}]
      # Magnum answers a resize before it has changed the status, so wait for the group.
      master_count:
        default: 1
        via:
          inline_on_create: true
          set:
            - path: /clusters/{id}/actions/resize
              since: "1.9"
              body: {node_count: "{value}", nodegroup: default-master}
              until: {master_count: ["{value}"], master_status: [UPDATE_COMPLETE]}
      node_count:
        # A read counts the nodes of all groups, while create and resize mean the default one.
        via:
          inline_on_create: true
          get: {path: "/clusters/{id}/nodegroups/default-worker", since: "1.9", reply: node_count}
          set:
            - path: /clusters/{id}/actions/resize
              body: {node_count: "{value}"}
              until: {node_count: ["{value}"], worker_status: [UPDATE_COMPLETE]}
    actions:
      rotate_ca:
        description: Gives the cluster a new certificate authority, which ends every kubeconfig. Not all of Magnum's drivers can.
        steps:
          - progress: Rotating the certificate authority
            method: PATCH
            path: /certificates/{id}
            since: "1.5"
            until: {status: [UPDATE_COMPLETE]}

  cluster_certificate:
    id: cluster_uuid
    # A read shows the cluster's authority, not the certificate that was signed.
    operations: [create]
    required: [cluster_uuid, csr]
    settable: [cluster_uuid, csr]
    drop: [bay_uuid]
    attributes: {cluster_uuid: *cluster}

  cluster_template:
    id: uuid
    list: {path: /clustertemplates/detail}
    list_matches_read: true
    advice:
      - status: 400
        # How an older Magnum says that the image has no distro.
        message: Cluster type (*, None, *) not supported*
        next_step: &set_distro >-
          Magnum picks its driver by the image's os_distro property. Choose an image that has one, or set it:
          `openstack image set --property os_distro=ubuntu IMAGE`.
      - {status: 400, message: "*os_distro*", next_step: *set_distro}
    required: [coe, image_id]
    read_only: [cluster_distro, created_at, updated_at, uuid]
    add:
      name: {type: string}
      driver: {type: string}
      tags: {type: string}
      project_id: {access: read_only}
      user_id: {access: read_only}
    attributes:
      network_driver: {refuses_null: true}
      server_type: {default: vm}
      is_tls_disabled: {default: false}
      is_registry_enabled: {default: false}
      is_public: {default: false}
      is_hidden: {default: false}
      external_network_id: {ref: network/network, refuses_null: true}
      flavor_id: {ref: compute/flavor}
      image_id: {ref: image/image}
      is_floating_ip_enabled: {type: bool}
      keypair_id: {ref: compute/keypair}
      labels: {<<: *labels, patch_as_text: true, compare: null}
      master_flavor_id: {ref: compute/flavor}

added_types:
  node_group:
    aliases: [nodegroup]
    path: /clusters/{cluster_id}/nodegroups
    list_key: nodegroups
    id: uuid
    microversion: {minimum: "1.9", preferred: "1.14"}
    update_style: json_patch
    status: *status
    timeout_minutes: 60
    queue_under: [cluster_id]
    unique: [name]
    since: {"1.14": [node_labels, node_taints]}
    attributes:
      id: {wire: uuid, access: read_only}
      cluster_id: {type: string, place: path, access: create_only, required: true, <<: *cluster}
      name: {type: string, access: create_only, required: true}
      docker_volume_size: {type: int, access: create_only}
      flavor_id: {type: string, access: create_only, ref: compute/flavor}
      image_id: {type: string, access: create_only, ref: image/image}
      labels: {<<: *labels, access: create_only}
      merge_labels: {type: bool, access: create_only, never_returned: true}
      role: {type: string, access: create_only, default: worker, filter: role}
      min_node_count: {type: int, default: 0}
      max_node_count: {type: int}
      node_labels: {type: map, items: string, patch_as_text: true}
      node_taints: {type: set, patch_as_text: true}
      node_count:
        type: int
        via:
          inline_on_create: true
          set:
            - path: /clusters/{cluster_id}/actions/resize
              body: {node_count: "{value}", nodegroup: "{id}"}
              until: {node_count: ["{value}"]}
      is_default: {type: bool, access: read_only}
      node_addresses: {access: read_only}
      project_id: {access: read_only}
      stack_id: {access: read_only}
      status: {access: read_only}
      status_reason: {access: read_only}
      created_at: {access: read_only}
      updated_at: {access: read_only}
