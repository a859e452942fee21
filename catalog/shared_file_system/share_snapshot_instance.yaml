description: One copy of a share's snapshot on a backend.
path: /snapshot-instances
operations: [read, list]
key: snapshot_instance
list_key: snapshot_instances
microversion: {minimum: "2.19"}
list: {path: /snapshot-instances/detail}
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  progress: {type: string, access: read_only}
  provider_location: {type: string, access: read_only}
  share_id: {type: string, access: read_only, ref: shared_file_system/share}
  share_instance_id: {type: string, access: read_only}
  snapshot_id: {type: string, access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
