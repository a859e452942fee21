description: Publishes a port's IPv6 address on a router's external network.
path: /ndp_proxies
key: ndp_proxy
list_key: ndp_proxies
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  description: {type: string, default: "", clear: "", filter: description}
  ip_address: {type: string, access: create_only, compare: [ip], filter: ip_address}
  name: {type: string, default: "", clear: "", filter: name}
  port_id: {type: string, access: create_only, required: true, filter: port_id, ref: network/port}
  project_id: {aliases: [tenant_id], type: string, access: create_only, filter: project_id, ref: identity/project}
  revision_number: {access: read_only, follows: ["*"]}
  router_id: {type: string, access: create_only, required: true, filter: router_id, ref: network/router}
  updated_at: {type: string, access: read_only, follows: ["*"]}
