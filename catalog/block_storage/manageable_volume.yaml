description: A volume on a backend that Cinder could take over.
path: /manageable_volumes
operations: [list]
key: manageable-volume
list_key: manageable-volumes
id: reference.source-name
microversion: {minimum: "3.8"}
list: {query: {host: "{host}"}}
attributes:
  id: {type: string, access: read_only}
  cinder_id: {access: read_only}
  extra_info: {access: read_only}
  reason_not_safe: {access: read_only}
  reference: {type: map, access: read_only}
  safe_to_manage: {type: bool, access: read_only}
  size: {type: int, access: read_only}
  host: {type: string, place: path, required: true}
