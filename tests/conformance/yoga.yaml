# How the cases differ on Yoga.

# Each reason, with the cases that cannot run for it. Nor can a case that refers to one of them.
skip:
  Came after Yoga:
    - baremetal/inspection_rule
    - baremetal/public_runbook
    - baremetal/runbook
    - dns/zone_share
    - network/default_security_group_rule
    - network/forwarded_range
    - network/qos_packet_rate_limit_rule
    - network/tap_mirror
    - shared_file_system/locked_rule
    - shared_file_system/resource_lock
    - shared_file_system/share_lock
    - shared_file_system/share_transfer
  The lab has no Yoga build of the plugin:
    - network/firewall_rule
    - network/changed_firewall_rule
    - network/last_firewall_rule
    - network/shared_firewall_group
    - network/shared_firewall_policy
    - network/shared_firewall_rule
    - network/bgpvpn

# Keys that take the place of a case's own.
change:
  baremetal/leased_node: {without: [disable_power_off, instance_name, shard]}
  baremetal/spare_node: {without: [parent_node]}
  baremetal/changed_group: {without: [category, physical_network]}
  baremetal/changed_port: {without: [category, description, is_available_for_dynamic_portgroup, name, vendor]}
  container_infrastructure_management/node_group: {without: [node_labels, node_taints]}
  identity/credential:
    untried: {Later releases refuse to change them: [project_id, type, user_id]}
  identity/endpoint:
    cannot_clear: {Keystone refuses null: [region_id]}
  identity/mapping: {without: [schema_version]}
  identity/registered_limit: {account: system}
  identity/used_limit: {account: system}
  identity/limit: {account: system}
  # Only its two users may read it, and an administrator tries the create-only marks.
  identity/trust: {account: admin}
  # A member may not delete it.
  key_manager/order: {account: admin}
  load_balancer/load_balancer: {without: [vip_sg_ids]}
  load_balancer/tls_pool:
    clears_to: &tls_defaults
      tls_ciphers: TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256:DHE-RSA-AES256-GCM-SHA384:DHE-RSA-AES128-GCM-SHA256:ECDHE-RSA-AES256-GCM-SHA384:ECDHE-RSA-AES128-GCM-SHA256:DHE-RSA-AES256-SHA256:DHE-RSA-AES128-SHA256:ECDHE-RSA-AES256-SHA384:ECDHE-RSA-AES128-SHA256
      tls_versions: [TLSv1.2, TLSv1.3]
  load_balancer/tls_listener:
    without: [hsts_max_age, is_hsts_include_subdomains, is_hsts_preload]
    clears_to: {<<: *tls_defaults, alpn_protocols: [h2, http/1.1, http/1.0]}
  network/quota: {without: [router_routes]}
  shared_file_system/access_rule:
    without: [access_level, lock_reason]
    untried: {No call updates a rule yet: [share_id]}
  shared_file_system/quota_class_set: {without: [backups, backup_gigabytes]}
  shared_file_system/quota_set: {without: [backups, backup_gigabytes]}
  shared_file_system/security_service: {without: [default_ad_site]}
  shared_file_system/share_network_subnet: {without: [metadata]}
  shared_file_system/share_snapshot: {without: [metadata]}
