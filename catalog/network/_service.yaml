# Neutron refuses null for a description, and tags in a body.
aliases: [neutron]
endpoint: {catalog_types: [network], version: v2.0}
groups:
  description:
    description:
      type: string
      default: ""
      clear: ""
      filter: description
      starts_empty: true
      max_length: 255
      description: A description in your own words.
  project:
    project_id:
      aliases: [tenant_id]
      type: string
      access: create_only
      filter: project_id
      ref: identity/project
      description: The project that it belongs to.
  tags:
    tags:
      type: set
      items: string
      starts_empty: true
      description: Labels to find it by.
      via: {set: [{method: PUT, path: "$path/{id}/tags", body: {tags: "{value}"}}]}
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  revision: {revision_number: {type: int, access: read_only, follows: ["*"], noise: true}}
