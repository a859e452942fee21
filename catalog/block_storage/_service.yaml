aliases: [block_store, cinder, volume]
endpoint:
  catalog_types: [block-storage, volumev3, volumev2, volume, block-store]
  version: v3
  project_in_url: true
  microversion_name: volume
groups:
  description:
    description: {type: string, clear: "", starts_empty: true, description: A description in your own words.}
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
