endpoint: {microversion_name: clustering}

anchors:
  - &active {ready: [ACTIVE, WARNING], failed: [ERROR, CRITICAL], reason: status_reason}
  - &spec {type: object, required: true}
  # A server's profile may hold its password and user data, and a node's details repeat them.
  - &server_secrets [admin_pass, adminpass, password, user_data]
  - &profile_spec {<<: *spec, secret_keys: *server_secrets}
  - &details {secret_keys: *server_secrets}

every_attribute:
  user_id: {access: read_only}
  project_id: {access: read_only}
  domain_id: {access: read_only}

types:
  action:
    microversion: {minimum: "1.12"}
    settable: [status]

  build_info:
    form: singleton
    drop: [id]

  cluster:
    status: *active
    timeout_minutes: 60
    settable: [name, profile_id, min_size, max_size, desired_capacity, timeout, config, metadata, is_profile_only]
    required: [name, profile_id]
    update_only: [is_profile_only]
    never_returned: [is_profile_only]
    attributes:
      timeout: {type: int}
      min_size: {via: {inline_on_create: true, set: [{path: "$path/{id}/actions", body: {resize: {min_size: "{value}"}}}]}}
      max_size: {via: {inline_on_create: true, set: [{path: "$path/{id}/actions", body: {resize: {max_size: "{value}"}}}]}}
      desired_capacity:
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/actions", body: {resize: {adjustment_type: EXACT_CAPACITY, number: "{value}"}}}]

  cluster_policy:
    name: policy_name

  node:
    status: *active
    settable: [name, profile_id, cluster_id, role, metadata, tainted]
    required: [name, profile_id]
    update_only: [tainted]
    attributes: {details: *details}

  node_detail:
    form: singleton
    attributes: {details: *details}

  policy:
    settable: [name, spec]
    required: [name]
    attributes: {spec: *spec}

  policy_validate:
    settable: [spec]
    attributes: {spec: *spec}

  profile:
    settable: [name, spec, metadata]
    required: [name]
    attributes: {spec: *profile_spec}

  profile_validate:
    settable: [spec]
    attributes: {spec: *profile_spec}

  receiver:
    settable: [name, type, cluster_id, action, actor, params]
    required: [name, type]
    # Whoever knows a webhook's URL can fire it.
    secret: [channel]
