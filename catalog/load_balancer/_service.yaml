# A list and a read give an object's children in different orders, so they are sets. Yoga takes a filter's `true` for
# false, except for `admin_state_up` and `enabled`, so other flags are unfiltered.
aliases: [octavia]
endpoint: {catalog_types: [load-balancer], version: v2}
groups:
  description:
    description: {type: string, filter: description, starts_empty: true, description: A description in your own words.}
  project:
    project_id:
      type: string
      access: create_only
      filter: project_id
      ref: identity/project
      description: The project that it belongs to.
  tags: {tags: {type: set, items: string, starts_empty: true, description: Labels to find it by.}}
  timestamps:
    created_at: {type: string, access: read_only, filter: created_at, description: When it was created.}
    updated_at:
      type: string
      access: read_only
      filter: updated_at
      follows: ["*"]
      description: When it last changed.
  statuses:
    provisioning_status:
      type: string
      access: read_only
      filter: provisioning_status
      follows: ["*"]
      description: The status of its last change, such as `ACTIVE` or `ERROR`.
    operating_status:
      type: string
      access: read_only
      filter: operating_status
      follows: ["*"]
      description: Its health, such as `ONLINE`, `DEGRADED` or `ERROR`.
