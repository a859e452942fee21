account:
  create: {metadata: {Run: "${unique}", stage: test}}
  update: {metadata: {Run: "${unique}-again"}}
container:
  create: {name: "${unique} é", metadata: {Owner: web, build: 7}}
  secrets: {meta_temp_url_key: "${unique}-key"}
  update: {read_ACL: ".r:*,.rlistings", metadata: {build: 8}}
object:
  create: {container: "${container}", name: "site/a b?.txt", data: hello, content_type: text/plain, metadata: {build: 7, Stage: test}}
  update: {content_disposition: inline, metadata: {build: 8}}
uploaded_object:
  type: object
  create: {container: "${container}", name: upload.bin, filename: "${file}", content_disposition: inline}
  update: {content_disposition: null, delete_at: "4102444800"}
