description: A Nova process on one host.
path: /os-services
# Deleting a service would remove its host from the cloud.
operations: [update, list]
key: service
list_key: services
microversion: {preferred: "2.69", minimum: "2.53"}
update: {body: "{fields}"}
belongs_to: nobody
attributes:
  id: {type: string, access: read_only}
  availability_zone: {wire: zone, access: read_only}
  binary: {access: create_only, filter: binary}
  disabled_reason: {}
  is_forced_down: {wire: forced_down, type: bool}
  host: {access: create_only, filter: host}
  name: {type: string, access: read_only}
  state: {access: read_only}
  status: {type: string}
  updated_at: {type: string, access: read_only, follows: ["*"]}
