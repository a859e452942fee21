description: A driver of a network service, such as routers or VPNs.
path: /service-providers
operations: [list]
list_key: service_providers
id: name
attributes:
  id: {read: name, type: string, access: read_only}
  service_type: {access: read_only, filter: service_type}
  name: {type: string, access: read_only, filter: name}
  is_default: {wire: default, type: bool, access: read_only, filter: default}
