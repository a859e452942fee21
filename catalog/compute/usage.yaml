description: What a project's servers used in a period.
path: /os-simple-tenant-usage
operations: [read, list]
key: tenant_usage
list_key: tenant_usages
id: tenant_id
microversion: {preferred: "2.75"}
list: {query: {detailed: "1"}}
attributes:
  id: {type: string, access: read_only}
  project_id: {wire: tenant_id, type: string, access: read_only, ref: identity/project}
  server_usages: {type: list, access: read_only}
  total_local_gb_usage: {access: read_only}
  total_vcpus_usage: {access: read_only}
  total_memory_mb_usage: {access: read_only}
  total_hours: {access: read_only}
  start: {access: read_only, filter: start}
  stop: {access: read_only}
