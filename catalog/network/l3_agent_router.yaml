description: A router that an L3 agent hosts.
path: /agents/{agent_id}/l3-routers
operations: [read, list]
key: router
list_key: routers
attributes:
  id: {type: string, access: read_only}
  availability_zone_hints: {type: list, access: read_only}
  availability_zones: {type: list, access: read_only}
  created_at: {type: string, access: read_only}
  description: {type: string, access: read_only, filter: description}
  enable_ndp_proxy: {type: bool, access: read_only}
  evpn_vni: {type: int, access: read_only}
  external_gateway_info: {type: map, access: read_only}
  flavor_id: {type: string, access: read_only, filter: flavor_id, ref: network/flavor}
  is_admin_state_up: {wire: admin_state_up, type: bool, access: read_only, filter: admin_state_up}
  is_distributed: {wire: distributed, type: bool, access: read_only, filter: distributed}
  is_ha: {wire: ha, type: bool, access: read_only, filter: ha}
  name: {type: string, access: read_only, filter: name}
  project_id: {aliases: [tenant_id], type: string, access: read_only, filter: project_id, ref: identity/project}
  revision_number: {type: int, access: read_only, follows: ["*"]}
  routes: {type: list, access: read_only}
  status: {type: string, access: read_only, filter: status, follows: ["*"]}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  tags: {type: set, items: string, access: read_only}
  agent_id: {type: string, place: path, access: create_only, required: true}
