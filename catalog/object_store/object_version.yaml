description: One version of an object, in a container with `versioning`.
path: /{container}
operations: [delete, list]
id: name
list: {query: {format: json, versions: "true"}}
delete: {path: "/{container}/{id*}", query: {version-id: "{version_id}"}}
attributes:
  id: {read: name, type: string, access: read_only}
  container: {type: string, place: path, access: create_only, required: true, ref: object_store/container}
  name: {type: string, access: read_only}
  version_id: {type: string, access: read_only}
  is_latest: {type: bool, access: read_only}
