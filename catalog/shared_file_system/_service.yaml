# An update leaves out what is null, so text is cleared with "". Without the X-OpenStack-Manila-API-Experimental header,
# groups are refused below 2.55, and replicas below 2.56.
aliases: [manila, share]
endpoint:
  catalog_types: [shared-file-system, sharev2, share]
  version: v2
  project_in_url: true
  microversion_name: shared-file-system
  microversion_header: X-OpenStack-Manila-API-Version
groups:
  project:
    project_id:
      type: string
      access: read_only
      filter: project_id
      ref: identity/project
      description: The project that it belongs to.
  timestamps:
    created_at: {type: string, access: read_only, description: When it was created.}
    updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
