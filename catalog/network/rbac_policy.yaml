typed_name: polystack_network_rbac_policy
description: Shares a network or another object with a project.
verified: true
path: /rbac-policies
key: rbac_policy
list_key: rbac_policies
unique: [object_type, object_id, action, target_project_id]
use: [project]
attributes:
  id: {type: string, access: read_only, description: The rbac policy's id.}
  object_id:
    type: string
    access: create_only
    required: true
    filter: object_id
    must_exist:
      - {type: network/network, when: {object_type: network}}
      - {type: network/qos_policy, when: {object_type: qos_policy}}
      - {type: network/security_group, when: {object_type: security_group}}
      - {type: network/address_scope, when: {object_type: address_scope}}
      - {type: network/subnet_pool, when: {object_type: subnetpool}}
      - {type: network/address_group, when: {object_type: address_group}}
      - {type: network/bgpvpn, when: {object_type: bgpvpn}}
    description: The object to share.
  target_project_id:
    wire: target_tenant
    type: string
    required: true
    filter: target_tenant
    ref: identity/project
    refuses_null: true
    must_exist: []
    description: The project to share it with, or `*` for all.
  object_type:
    type: string
    access: create_only
    required: true
    filter: object_type
    values: [network, qos_policy, security_group, address_scope, subnetpool, address_group, bgpvpn]
    description: The kind of that object.
  action:
    type: string
    access: create_only
    required: true
    filter: action
    values: [access_as_shared, access_as_external]
    only_values: true
    description: What that project may use it as.
export:
  skip: [{equals: {target_project_id: "*"}, why: it stands for its object's is_shared or is_router_external}]
  label: [object_id, action]
go:
  openstack_networking_rbac_policy_v2:
    required: [action, object_type, object_id, target_tenant]
    read_only: [project_id]
law_exceptions:
  bad_value:
    Neutron's extensions add types, so another one only warns: [object_type]
