typed_name: polystack_dns_zone_share
description: Lets another project manage records in a zone.
verified: true
path: /zones/{zone_id}/shares
operations: [create, read, delete, list]
list_key: shared_zones
name: target_project_id
unique: [target_project_id]
use: [project]
attributes:
  id: {type: string, access: read_only, description: The zone share's id.}
  zone_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: dns/zone
    description: The zone to share.
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  target_project_id:
    type: string
    required: true
    ref: identity/project
    must_exist: []
    description: The project that may manage records in it.
go:
  openstack_dns_zone_share_v2:
    only_in: "3.4"
    import_id: ["{zone_id}/{id}/{project_id}", "{zone_id}/{id}"]
    parents: {zone_id: "{zone_id}"}
    required: [zone_id, target_project_id]
    computed: [project_id]
  data.openstack_dns_zone_share_v2:
    required: [zone_id]
    optional:
      - all_projects: {query: all_projects, description: "With `true`, an administrator searches every project."}
      - target_project_id
      - project_id
    computed: [share_id: id]
