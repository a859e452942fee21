description: The filters that Cinder's lists accept.
path: /resource_filters
operations: [list]
list_key: resource_filters
id: resource
microversion: {minimum: "3.33", preferred: "3.33"}
attributes:
  id: {type: string, access: read_only}
  filters: {type: list, access: read_only}
  resource: {type: string, access: read_only, filter: resource}
