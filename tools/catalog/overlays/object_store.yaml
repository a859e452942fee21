endpoint:
  version: v1
  # Swift lists /v1/AUTH_PROJECT, and Ceph's gateway a bare /swift/v1.
  account_in_url: true

anchors:
  - &head {method: HEAD}
  - &post {method: POST, body: false}
  - &listing {query: {format: json}}
  - &metadata {type: map, items: string, place: header, secret_keys: [temp-url-key]}

types:
  account:
    form: singleton
    read: *head
    update: *post
    settable: [meta_temp_url_key, meta_temp_url_key_2, metadata]
    secret: [meta_temp_url_key, meta_temp_url_key_2]
    drop: [transaction_id]
    add:
      metadata: {<<: *metadata, wire: x-account-meta-, merges: true}

  container:
    id: name
    create: {method: PUT, path: "/{name}", body: false}
    read: {<<: *head, path: "/{id}"}
    update: {<<: *post, path: "/{id}"}
    delete: {path: "/{id}"}
    list: *listing
    page_by_marker: true
    force_destroy:
      removes: the container's objects
      dependents: [{type: object_store/object, parents: {container: "{id}"}}]
    advice:
      - status: 409
        next_step: The container is not empty. Delete its objects, or apply `force_destroy = true` first.
    settable:
      [name, history_location, meta_temp_url_key, meta_temp_url_key_2, metadata, read_ACL, storage_policy, sync_key,
       sync_to, versions_location, write_ACL]
    create_only: [storage_policy]
    secret: [meta_temp_url_key, meta_temp_url_key_2, sync_key]
    drop: [bytes, content_type, count, if_none_match, is_content_type_detected, is_newest, transaction_id]
    add:
      # The server decodes %2F before it splits the path, so the rest would name an object.
      name: {type: string, access: create_only, required: true, excludes: /}
      metadata: {<<: *metadata, wire: x-container-meta-, merges: true}
    attributes:
      read_ACL: {type: string, aliases: [read_acl]}
      write_ACL: {type: string, aliases: [write_acl]}

  info: {form: singleton, root: unversioned}

  object:
    id: name
    create: {method: PUT, path: "/{container}/{name*}", content: [filename, data]}
    create_if_absent: true
    read: {<<: *head, path: "/{container}/{id*}"}
    update: {<<: *post, path: "/{container}/{id*}"}
    delete: {path: "/{container}/{id*}"}
    list: *listing
    page_by_marker: true
    has_segments: true
    bulk_delete:
      call: {path: /, query: {bulk-delete: true}}
      line: "{container}/{id}"
      # Swift takes 10,000, which a slow cloud cannot finish within one request's time.
      limit: 1000
      counts: [Number Deleted, Number Not Found]
    # A POST drops the headers that it does not repeat.
    update_style: whole
    timeout_minutes: 60
    settable:
      [container, name, access_control_allow_origin, content_disposition, content_encoding, content_type, data,
       delete_at, expires_at, filename, metadata]
    drop:
      [accept_ranges, copy_from, delete_after, if_modified_since, if_none_match, if_unmodified_since,
       is_content_type_detected, is_newest, multipart_manifest, range, signature, subdir, transaction_id,
       transfer_encoding]
    add:
      name: {type: string, access: create_only, required: true}
      filename: {type: string, place: file, fingerprint: etag}
      data: {type: string, place: content, fingerprint: etag}
      metadata: {<<: *metadata, wire: x-object-meta-}
    attributes:
      content_length: {follows: [data, filename]}
      container: {ref: object_store/container}
      delete_at: {type: int}
