aliases: [bare_metal, ironic]
endpoint:
  catalog_types: [baremetal, bare-metal]
  version: v1
  microversion_name: baremetal
  microversion_header: X-OpenStack-Ironic-API-Version
groups:
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  links: {links: {type: list, access: read_only, noise: true}}
