aliases: [designate]
endpoint: {catalog_types: [dns], version: v2}
groups:
  description: {description: {type: string, starts_empty: true, description: A description in your own words.}}
  project:
    project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  acting_project:
    project_id:
      type: string
      place: path
      access: create_only
      ref: identity/project
      description: The project that it belongs to. An administrator may name another than the signed-in one.
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  links: {links: {type: map, access: read_only, noise: true}}
