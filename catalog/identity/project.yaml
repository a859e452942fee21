typed_name: polystack_identity_project
description: An owner of resources and quotas.
verified: true
path: /projects
key: project
list_key: projects
update: {method: PATCH}
unique: [domain_id, name]
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The project's id.}
  domain_id:
    type: string
    access: create_only
    filter: domain_id
    ref: identity/domain
    name_argument: domain_name
    description: The domain that owns it.
  is_domain: {type: bool, access: create_only, default: false, filter: is_domain, description: Make it act as a domain.}
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
  options:
    type: map
    merges: true
    starts_empty: true
    description: Keystone's own settings for it.
    fields: {immutable: {type: bool, description: Refuse changes and deletion.}}
  parent_id: {type: string, access: create_only, ref: identity/project, description: The project above it.}
  name:
    type: string
    required: true
    compare: [trim]
    filter: name
    refuses_null: true
    description: Its name, unique in the domain.
  tags: {type: set, items: string, starts_empty: true, description: Labels to find it by.}
go:
  openstack_identity_project_v3:
    hook: project
    optional: [name, description, enabled: {default: true}, is_domain: {default: false}, tags]
    computed: [domain_id, parent_id]
  data.openstack_identity_project_v3:
    hook: project
    optional: [project_id: id, name, parent_id, enabled: {default: true}, is_domain: {default: false}]
    computed: [domain_id]
    read_only: [description, tags]
  data.openstack_identity_project_ids_v3:
    lists: ids
    optional:
      - name
      - name_regex: {to: name, matches: regex}
      - parent_id
      - enabled: {default: true}
      - is_domain: {default: false}
      - tags
    computed: [domain_id]
    read_only: [description]
