typed_name: polystack_object_store_container
description: A bucket of objects.
verified: true
path: /
id: name
create: {method: PUT, path: "/{name}", body: false}
read: {method: HEAD, path: "/{id}"}
update: {method: POST, body: false, path: "/{id}"}
delete: {path: "/{id}"}
list: {query: {format: json}}
page_by_marker: true
advice:
  - {status: 409, next_step: "The container is not empty. Delete its objects and their old versions, or apply `force_destroy = true` first."}
force_destroy:
  removes: the container's objects
  dependents:
    - {type: object_store/object, parents: {container: "{id}"}}
    - {type: object_store/object_version, parents: {container: "{id}"}}
blocked_by: [{type: object_store/object, parents: {container: "{id}"}}]
hooks: [extra_headers]
attributes:
  id: {read: name, type: string, access: read_only, description: The container's id.}
  # The server decodes %2F before it splits the path, so the rest would name an object.
  name: {type: string, access: create_only, required: true, excludes: /, description: The container's name.}
  object_count:
    wire: x-container-object-count
    type: int
    place: header
    access: read_only
    description: The number of its objects.
  bytes_used:
    wire: x-container-bytes-used
    type: int
    place: header
    access: read_only
    description: The size of all its objects.
  timestamp: {wire: x-timestamp, type: string, place: header, access: read_only, follows: ["*"], noise: true}
  read_ACL:
    wire: x-container-read
    aliases: [read_acl]
    type: string
    place: header
    starts_empty: true
    argument: read_acl
    if_imported: {counts_as_set: []}
    description: Who may read, such as `.r:*,.rlistings` or `PROJECT:USER`.
  write_ACL:
    wire: x-container-write
    aliases: [write_acl]
    type: string
    place: header
    starts_empty: true
    argument: write_acl
    if_imported: {counts_as_set: []}
    description: Who may write, such as `PROJECT:USER`.
  sync_to:
    wire: x-container-sync-to
    type: string
    place: header
    starts_empty: true
    description: A container to copy its objects to.
  sync_key:
    wire: x-container-sync-key
    type: string
    place: header
    secret: true
    starts_empty: true
    description: The secret shared with the container in `sync_to`.
  versioning:
    wire: x-versions-enabled
    type: bool
    place: header
    default: false
    clear: false
    description: Keep every version of its objects. Turning it off keeps the versions that there are.
    checks:
      - when: {versioning: true, versions_location: "*"}
        message: Give only one of `versioning`, `versions_location` and `history_location`.
      - when: {versioning: true, history_location: "*"}
        message: Give only one of `versioning`, `versions_location` and `history_location`.
  versions_location:
    wire: x-versions-location
    type: string
    place: header
    starts_empty: true
    description: A container that keeps overwritten objects, which a delete brings back.
  history_location:
    wire: x-history-location
    type: string
    place: header
    starts_empty: true
    description: A container that keeps overwritten and deleted objects.
  storage_policy:
    wire: x-storage-policy
    type: string
    place: header
    access: create_only
    description: The name of the policy that stores its objects.
    checks:
      - with: {info: {type: object_store/info}}
        when: {info.swift.policies: {each: {name: {not: "{storage_policy}"}, aliases: {not: "*{storage_policy}*"}}}}
        message: The object store has no policy named {storage_policy}. `swift capabilities` lists them.
  meta_temp_url_key:
    wire: x-container-meta-temp-url-key
    type: string
    place: header
    secret: true
    starts_empty: true
    description: A key that signs temporary URLs.
  meta_temp_url_key_2:
    wire: x-container-meta-temp-url-key-2
    type: string
    place: header
    secret: true
    starts_empty: true
    description: A second such key, for rotation.
  metadata:
    wire: x-container-meta-
    type: map
    items: string
    place: header
    merges: true
    compare: [trim, empty]
    secret_keys: true
    starts_empty: true
    description: Your own keys and values. An empty value removes its key.
export: {usual: {storage_policy: Policy-0}}
go:
  openstack_objectstorage_container_v1:
    version: 1
    hook: swift_container
    required: [name]
    optional:
      - container_read: read_acl
      - container_write: write_acl
      - container_sync_to: sync_to
      - container_sync_key: {to: sync_key, unread: true, sensitive: false}
      - content_type: {needless: Swift stores no media type for a container}
      - versioning: {default: false}
      - versioning_legacy:
          type: set
          max: 1
          by_hook: true
          description: Keep old versions in another container.
          required:
            - type: {by_hook: true, description: "`versions` or `history`."}
            - location: {by_hook: true, description: The other container.}
      - metadata
      - force_destroy: {default: false}
    computed:
      - storage_policy
      - storage_class: {refused: "only Ceph has storage classes, and Swift has `storage_policy`"}
law_exceptions:
  removed:
    Swift marks a container that has kept versions as not keeping them, and a new one not at all: [versioning]
  bad_value:
    The operator sets Swift's limit on its length: [name]
