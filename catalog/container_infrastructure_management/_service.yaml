aliases: [container_infra, container_infrastructure, magnum]
endpoint:
  catalog_types: [container-infrastructure-management, container-infrastructure, container-infra]
  version: v1
  microversion_name: container-infra
groups:
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
