description: One copy of a share on a backend.
path: /share_instances
operations: [read, list]
key: share_instance
list_key: share_instances
microversion: {minimum: "2.3"}
attributes:
  id: {type: string, access: read_only}
  access_rules_status: {type: string, access: read_only}
  availability_zone: {type: string, access: read_only}
  cast_rules_to_readonly: {type: bool, access: read_only}
  created_at: {type: string, access: read_only}
  host: {type: string, access: read_only}
  progress: {type: string, access: read_only}
  replica_state: {type: string, access: read_only}
  share_id: {type: string, access: read_only, ref: shared_file_system/share}
  share_network_id: {type: string, access: read_only, ref: shared_file_system/share_network}
  share_server_id: {type: string, access: read_only}
  status: {type: string, access: read_only}
