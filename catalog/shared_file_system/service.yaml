description: A Manila process on one host.
path: /services
operations: [update, list]
key: service
list_key: services
name: host
microversion: {minimum: "2.7"}
update: {path: "/services/{action}", body: {host: "{host}", binary: "{binary}"}}
attributes:
  id: {type: string, access: read_only}
  availability_zone: {wire: zone, access: read_only, filter: zone}
  binary: {aliases: [name], type: string, access: create_only, required: true, filter: binary}
  host: {type: string, access: create_only, required: true, filter: host}
  state: {type: string, access: read_only, filter: state}
  status: {type: string, access: read_only, filter: status}
  updated_at: {type: string, access: read_only}
  disabled_reason: {type: string, access: read_only}
  ensuring: {type: map, access: read_only}
  # `enable` or `disable`.
  action: {type: string, place: path, required: true, never_returned: true}
