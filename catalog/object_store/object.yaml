typed_name: polystack_object_store_object
description: A file in a container.
verified: true
path: /{container}
id: name
create:
  method: PUT
  path: /{container}/{name*}
  content: [filename, data]
  headers:
    X-Copy-From: "{copy_from}"
    X-Object-Manifest: "{manifest_prefix}"
    X-Delete-After: "{delete_after}"
    X-Detect-Content-Type: "{detect_content_type}"
read: {method: HEAD, path: "/{container}/{id*}"}
update: {method: POST, body: false, path: "/{container}/{id*}", headers: {X-Object-Manifest: "{manifest_prefix}"}}
delete: {path: "/{container}/{id*}"}
list: {query: {format: json}}
# A POST drops the headers that it does not repeat.
update_style: whole
page_by_marker: true
timeout_minutes: 60
create_if_absent: true
has_segments: true
bulk_delete:
  call: {path: /, query: {bulk-delete: true}}
  line: "{container}/{id}"
  # Swift takes 10,000, which a slow cloud cannot finish within one request's time.
  limit: 1000
  counts: [Number Deleted, Number Not Found]
attributes:
  id: {read: name, type: string, access: read_only, description: The object's id.}
  container:
    type: string
    place: path
    access: create_only
    required: true
    ref: object_store/container
    description: The name of its container.
  name:
    type: string
    access: create_only
    required: true
    description: Its name, which may hold slashes.
    checks:
      - with: {}
        when: {data: null, filename: null, copy_from: null, manifest: null, manifest_prefix: null, symlink_target: null}
        is_warning: true
        message: The new object will be empty, and whatever the old one holds is deleted with it. Give `data` or `filename`.
  expires_at:
    wire: expires
    type: string
    place: header
    starts_empty: true
    description: The `Expires` header to serve it with.
  manifest:
    wire: x-object-manifest
    aliases: [object_manifest]
    type: string
    place: header
    access: read_only
    description: The container and prefix of a dynamic large object's segments.
  content_length:
    wire: content-length
    type: int
    place: header
    access: read_only
    follows: [data, filename]
    description: Its size in bytes.
  content_type:
    wire: content-type
    type: string
    place: header
    when_removed: stays
    description: Its media type. Unset, the server guesses.
  etag: {type: string, place: header, access: read_only, description: The MD5 of its content.}
  is_static_large_object:
    wire: x-static-large-object
    type: bool
    place: header
    access: read_only
    description: Whether it is stored in segments.
  content_encoding:
    wire: content-encoding
    type: string
    place: header
    starts_empty: true
    description: The `Content-Encoding` to serve it with.
  content_disposition:
    wire: content-disposition
    type: string
    place: header
    starts_empty: true
    description: The `Content-Disposition` to serve it with.
  delete_at:
    wire: x-delete-at
    type: int
    place: header
    starts_empty: true
    description: When it is deleted, in seconds since 1970.
  timestamp: {wire: x-timestamp, type: string, place: header, access: read_only, follows: ["*"], noise: true}
  last_modified_at:
    wire: last-modified
    aliases: [updated_at]
    type: string
    place: header
    access: read_only
    follows: ["*"]
    description: When it was last written.
  symlink_target:
    wire: x-symlink-target
    type: string
    place: header
    access: read_only
    description: The container and object that a symlink points to.
  symlink_target_account:
    wire: x-symlink-target-account
    type: string
    place: header
    access: read_only
    description: The account that a symlink points into.
  access_control_allow_origin:
    wire: access-control-allow-origin
    type: string
    place: header
    starts_empty: true
    description: The origins that may read it from a browser.
  filename: {type: string, place: file, fingerprint: etag, description: A local file to upload as its content.}
  data: {type: string, place: content, fingerprint: etag, description: Text to upload as its content.}
  copy_from:
    type: string
    place: path
    access: create_only
    never_returned: true
    noise: true
    description: The `CONTAINER/OBJECT` to copy, with empty `data`.
  manifest_prefix:
    type: string
    place: path
    access: create_only
    never_returned: true
    noise: true
    description: The `CONTAINER/PREFIX` of the objects to serve as one, with empty `data`.
  delete_after:
    type: int
    place: path
    access: create_only
    never_returned: true
    noise: true
    description: How many seconds after the upload it is deleted.
  detect_content_type:
    type: bool
    place: path
    access: create_only
    never_returned: true
    noise: true
    description: Swift guesses the media type from the name, whatever is sent.
  metadata:
    wire: x-object-meta-
    type: map
    items: string
    place: header
    compare: [trim]
    secret_keys: true
    starts_empty: true
    description: Keys and values of your own, kept with it.
export: {on_request: true, unreadable: [data]}
go:
  openstack_objectstorage_object_v1:
    id: "{container}/{id}"
    parents: {container: "{container_name}"}
    hook: swift_object
    required: [container_name: container, name]
    optional:
      - content: data
      - source: filename
      - copy_from
      - delete_after
      - detect_content_type: {default: false}
      - metadata
    computed:
      - content_disposition
      - content_encoding
      - content_type
      - delete_at: {type: string}
      - etag
      - object_manifest: manifest_prefix
    read_only:
      - content_length
      - last_modified: last_modified_at
      - date: {by_hook: true, description: "Empty: it is the time of a reply, not of the object."}
      - trans_id: {by_hook: true, description: "Empty: it is the id of a request, not of the object."}
  openstack_objectstorage_tempurl_v1:
    refused: a temporary URL is only a signature, and the cloud holds nothing but the object
    import: object_store/object/{container}/{object}
law_exceptions:
  needed:
    An object is given its content in one of these: [data, filename]
  removed:
    Swift guesses it once, at the upload: [content_type]
  bad_value:
    The operator sets Swift's limit on its length: [name]
