account:
  noise: [timestamp]
  string: [meta_temp_url_key, meta_temp_url_key_2, timestamp]
  starts_empty: [meta_temp_url_key, meta_temp_url_key_2]
container:
  noise: [timestamp]
  string: [timestamp, sync_to, sync_key, versions_location, history_location, storage_policy, meta_temp_url_key,
           meta_temp_url_key_2]
  starts_empty: [read_ACL, write_ACL, sync_to, sync_key, versions_location, history_location, meta_temp_url_key,
                 meta_temp_url_key_2]
object:
  typed_name: polystack_object_store_object
  noise: [timestamp]
  string: [manifest, content_type, etag, content_encoding, content_disposition, timestamp, symlink_target,
           symlink_target_account, access_control_allow_origin]
  starts_empty: [content_encoding, content_disposition, delete_at, access_control_allow_origin]
