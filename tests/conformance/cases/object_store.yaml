defaults: {account: member}

account:
  create: {metadata: {Run: "${unique}", stage: test}}
  secrets: {meta_temp_url_key: "${uuid}-1", meta_temp_url_key_2: "${uuid}-2"}
  update: {metadata: {Run: "${unique}-again"}, meta_temp_url_key: "${uuid}-3", meta_temp_url_key_2: "${uuid}-4"}
  varies:
    Swift keeps a container's versions in a hidden one, which it counts: [account_container_count]
container:
  create: {name: "${unique} é"}
changed_container:
  type: container
  create: {name: "${awkward}", metadata: {Owner: web, build: 7}}
  update: {read_ACL: ".r:*,.rlistings", write_ACL: "${current_project_id}:*", metadata: {build: 8}, versions_location: old}
  cannot_update:
    The lab's Swift has no cluster to synchronise with: [sync_to]
keyed_container:
  type: container
  create: {name: "${unique}"}
  secrets: {meta_temp_url_key: "${uuid}-1", meta_temp_url_key_2: "${uuid}-2", sync_key: "${uuid}-3"}
  update: {meta_temp_url_key: "${uuid}-4", meta_temp_url_key_2: "${uuid}-5", sync_key: "${uuid}-6", history_location: old}
versioned_container:
  type: container
  create: {name: "${unique}"}
  update: {versioning: true}
object:
  create: {container: "${container}", name: "site/a b?.txt", data: hello, content_type: text/plain, metadata: {build: 7, Stage: test}}
  update:
    content_disposition: inline
    content_encoding: identity
    content_type: text/html
    delete_at: "4102444800"
    expires_at: "Fri, 01 Jan 2100 00:00:00 GMT"
    metadata: {build: 8}
  cannot_update:
    Swift keeps it only where the operator has added it to `allowed_headers`: [access_control_allow_origin]
  cannot_clear:
    Swift gives every object one: [content_type]
rewritten_object:
  type: object
  create: {container: "${container}", name: notes.txt, data: first}
  update: {data: second}
  drift: {data: third}
  cannot_clear:
    An object always has content: [data, filename]
uploaded_object:
  type: object
  create: {container: "${container}", name: upload.bin, filename: "${file}"}
  update: {filename: "${other_file}"}
  keep: [filename]
