# A link is made by a PUT without a body, and checked by a HEAD.
aliases: [keystone]
endpoint: {catalog_types: [identity], version: v3}
groups:
  description:
    description: {type: string, clear: "", starts_empty: true, description: A description in your own words.}
  links: {links: {access: read_only, noise: true}}
