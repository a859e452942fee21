oracle: false
role: admin
resources:
  other: {type: identity_project_v3, args: {name: $name}}
  quota: {type: dns_quota_v2, args: {project_id: "@other", zones: 3}, edit: {zone_records: 40}}
  zone: {type: dns_zone_v2, args: {name: $name.example., email: admin@example.org, disable_status_check: false}}
  theirs:
    type: dns_zone_v2
    args: {name: $name.test., email: admin@example.org, project_id: "@other"}
    edit: {ttl: 600}
    import_id: "{id}:{project_id}"
  their_records:
    type: dns_recordset_v2
    args: {zone_id: "@theirs", project_id: "@other", name: www.$name.test., type: AAAA, records: ["2001:db8::1"]}
    edit: {records: ["2001:db8::1", "2001:db8::2"]}
    import_id: "{project_id}/{id}"
  share: {type: dns_zone_share_v2, args: {zone_id: "@zone", target_project_id: "@other"}, import_id: "{zone_id}/{id}"}
  request:
    type: dns_transfer_request_v2
    args: {zone_id: "@zone", target_project_id: "@other", description: one}
    edit: {description: two}
    after: [share]
data:
  found_share: {type: dns_zone_share_v2, args: {zone_id: "@share.zone_id"}, expect: {project_id: $project}}
  found: {type: dns_zone_v2, args: {name: "@theirs.name", all_projects: "true"}, expect: {ttl: 600}}
