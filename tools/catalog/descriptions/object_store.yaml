account: The settings of the project's object store account.
container:
  _: A bucket of objects.
  bytes_used: The size of all its objects.
  history_location: A container that keeps overwritten and deleted objects.
  meta_temp_url_key: A key that signs temporary URLs.
  meta_temp_url_key_2: A second such key, for rotation.
  object_count: The number of its objects.
  read_ACL: Who may read, such as `.r:*,.rlistings` or `PROJECT:USER`.
  storage_policy: The name of the policy that stores its objects.
  sync_key: The secret shared with the container in `sync_to`.
  sync_to: A container to copy its objects to.
  versions_location: A container that keeps overwritten objects, which a delete brings back.
  write_ACL: Who may write, such as `PROJECT:USER`.
object:
  _: A file in a container.
  access_control_allow_origin: The origins that may read it from a browser.
  container: The name of its container.
  content_disposition: The `Content-Disposition` to serve it with.
  content_encoding: The `Content-Encoding` to serve it with.
  content_length: Its size in bytes.
  content_type: Its media type. Unset, the server guesses.
  data: Text to upload as its content.
  delete_at: When it is deleted, in seconds since 1970.
  etag: The MD5 of its content.
  expires_at: The `Expires` header to serve it with.
  filename: A local file to upload as its content.
  name: Its name, which may hold slashes.
