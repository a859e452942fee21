# Release 1.31 cannot remove the last tag or tag a QoS policy here, so no tags are drawn.
role: admin
resources:
  scope: {type: networking_addressscope_v2, args: {name: $name}, edit: {name: $name-edited}}
  pool:
    type: networking_subnetpool_v2
    args: {name: $name, prefixes: [10.43.0.0/16]}
    edit: {address_scope_id: "@scope", tags: [a]}
    draw: {description: [one, two], default_prefixlen: [24, 25]}
  qos: {type: networking_qos_policy_v2, args: {name: $name}, draw: {description: [one, two]}}
  limit:
    type: networking_qos_bandwidth_limit_rule_v2
    args: {qos_policy_id: "@qos", max_kbps: 3000}
    edit: {max_kbps: 4000}
    draw: {max_burst_kbps: [300, 400], direction: [ingress, egress]}
  marking: {type: networking_qos_dscp_marking_rule_v2, args: {qos_policy_id: "@qos", dscp_mark: 26}, edit: {dscp_mark: 0}}
  minimum: {type: networking_qos_minimum_bandwidth_rule_v2, args: {qos_policy_id: "@qos", min_kbps: 200}, edit: {min_kbps: 300}}
  other: {type: identity_project_v3, args: {name: $name}, differs: {Its quota has another id: [cloud, destroy]}}
  sharing:
    type: networking_rbac_policy_v2
    args: {action: access_as_shared, object_type: qos_policy, object_id: "@qos", target_tenant: "@other"}
  quota:
    type: networking_quota_v2
    args: {project_id: "@other", floatingip: 1, network: 7, port: 8, rbac_policy: 2, router: 0, security_group: 3, security_group_rule: 30, subnet: 4, subnetpool: 5}
    edit: {network: 0}
    differs: {"The current release puts the region in the id, which 1.31 then takes for the project": [id, back]}
  parent: {type: networking_port_v2, args: {network_id: $private, admin_state_up: true}, varies: [dns_assignment, profile]}
  child: {type: networking_port_v2, args: {network_id: $private, admin_state_up: true}, varies: [dns_assignment, profile]}
  trunk:
    type: networking_trunk_v2
    args: {name: $name, port_id: "@parent", admin_state_up: true}
    edit: {sub_port: [{port_id: "@child", segmentation_type: vlan, segmentation_id: 7}], tags: [a]}
    draw: {description: [one, two]}
    import_id: null
data:
  found_scope: {type: networking_addressscope_v2, args: {name: "@scope.name"}}
  found_pool: {type: networking_subnetpool_v2, args: {name: "@pool.name"}}
  found_qos: {type: networking_qos_policy_v2, args: {name: "@qos.name"}, after: [limit, marking, minimum]}
  found_limit: {type: networking_qos_bandwidth_limit_rule_v2, args: {qos_policy_id: "@qos", max_kbps: "@limit.max_kbps"}}
  found_marking: {type: networking_qos_dscp_marking_rule_v2, args: {qos_policy_id: "@marking.qos_policy_id"}}
  found_minimum: {type: networking_qos_minimum_bandwidth_rule_v2, args: {qos_policy_id: "@minimum.qos_policy_id"}, differs: {The Go provider does not read it: [direction]}}
  found_trunk: {type: networking_trunk_v2, args: {name: "@trunk.name"}}
