aliases: [glance]
endpoint: {catalog_types: [image], version: v2}
groups:
  description: {description: {type: string, starts_empty: true, description: A description in your own words.}}
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
