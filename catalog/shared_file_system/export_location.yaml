description: A path at which a share can be mounted.
aliases: [share_export_location]
path: /shares/{share_id}/export_locations
operations: [read, list]
key: export_location
list_key: export_locations
microversion: {minimum: "2.9", preferred: "2.47"}
attributes:
  id: {type: string, access: read_only}
  share_id: {type: string, place: path, access: create_only, required: true, ref: shared_file_system/share}
  path: {type: string, access: read_only}
  is_preferred: {wire: preferred, type: bool, access: read_only}
  share_instance_id: {type: string, access: read_only}
  is_admin: {wire: is_admin_only, type: bool, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
