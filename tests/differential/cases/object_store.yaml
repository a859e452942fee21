resources:
  archive: {type: objectstorage_container_v1, args: {name: archive}, differs: &newer {The current release makes it a flag: [versioning]}}
  container:
    type: objectstorage_container_v1
    args: {name: files, force_destroy: true, metadata: {colour: red}}
    edit: {metadata: {colour: blue}}
    draw: {container_read: [".r:*"], container_write: ["$project:$user"], content_type: [application/json]}
    differs: *newer
  text:
    type: objectstorage_object_v1
    args: {container_name: "@container.name", name: in/folder.txt, content: one, content_type: text/plain, metadata: {a: one}}
    edit: {content: two, metadata: {a: two}}
    draw: {content_disposition: [inline]}
    import_id: null
    differs: &of_replies {"They describe a reply, not the object": [trans_id, date]}
  file:
    type: objectstorage_object_v1
    args: {container_name: "@container.name", name: file.tf, source: $file, content_type: text/plain, delete_at: "2099-01-02T03:04:05Z"}
    import_id: null
    differs: *of_replies
