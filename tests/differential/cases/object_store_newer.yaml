oracle: false
resources:
  account: {type: objectstorage_account_v1, args: {metadata: {colour: red}}, edit: {metadata: {shape: round}}, expect: {id: $project}}
  archive: {type: objectstorage_container_v1, args: {name: archive, force_destroy: true}, differs: {No read shows `force_destroy`: [import]}}
  legacy:
    type: objectstorage_container_v1
    args: {name: legacy, versioning_legacy: [{type: versions, location: "@archive.name"}]}
    edit: {versioning_legacy: null}
    expect: {versioning_legacy: []}
  versioned: {type: objectstorage_container_v1, args: {name: versioned, versioning: true}, edit: {versioning: null}, expect: {versioning: false}}
  text: {type: objectstorage_object_v1, args: {container_name: "@archive.name", name: part/1, content: one}, import_id: null}
  copy:
    type: objectstorage_object_v1
    args: {container_name: "@archive.name", name: copy, copy_from: "@text"}
    expect: {content_length: 3}
    import_id: null
  joined:
    type: objectstorage_object_v1
    args: {container_name: "@archive.name", name: joined, object_manifest: archive/part/, metadata: {a: one}}
    edit: {metadata: {a: two}}
    after: [text]
    expect: {content_length: 3}
    import_id: null
  passing:
    type: objectstorage_object_v1
    args: {container_name: "@archive.name", name: passing.json, content: "{}", delete_after: 3600, detect_content_type: true}
    expect: {content_type: application/json}
    import_id: null
