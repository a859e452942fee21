typed_name: polystack_dns_recordset
description: The records of one name and type in a zone.
verified: true
path: /zones/{zone_id}/recordsets
list_key: recordsets
list_matches_read: true
unique: [name, type]
status: {ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
advice:
  - status: 400
    message: "*TXT*"
    next_step: Put a TXT record's text in double quotes of its own, as in `records = ["\"v=spf1 -all\""]`, and escape the quotes inside it.
headers: {X-Auth-Sudo-Project-ID: "{project_id}"}
hooks: [other_project]
use: [description, acting_project, timestamps, links]
attributes:
  id: {type: string, access: read_only, description: The recordset's id.}
  action:
    type: string
    access: read_only
    follows: ["*"]
    description: The change that is on its way to the name servers, or `NONE`.
  name:
    type: string
    access: create_only
    required: true
    compare: [case, trailing_dot]
    filter: name
    max_length: 255
    description: The full name, with its final dot.
    checks:
      - when: {name: {not: "*."}}
        is_warning: true
        message: Designate refuses a name without its final dot, though some other clouds add it.
  # Designate takes a create without them.
  records:
    type: set
    items: string
    compare: [ip]
    takes_other_text: true
    refuses_null: true
    description: The values, as in a zone file.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: Whether it has reached the name servers (`ACTIVE`), is `PENDING` or in `ERROR`.
  ttl: {type: int, filter: ttl, starts_empty: true, description: "Seconds for which it may be cached. Unset, the zone's."}
  type:
    type: string
    access: create_only
    required: true
    filter: type
    values: [A, AAAA, CAA, CERT, CNAME, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, TXT]
    description: The record type.
  zone_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: dns/zone
    # Another project's zone cannot be seen by its id alone.
    must_exist: [{type: dns/zone, when: {project_id: null}}]
    description: The zone that it is in.
  zone_name: {type: string, access: read_only, description: The zone's domain.}
  version: {type: int, access: read_only, follows: ["*"], description: A number that rises with each change.}
export:
  skip: [{if: {type: SOA}, why: made with its zone}, {if: {type: NS, name: "{zone_name}"}, why: made with its zone}]
  label: [name, type]
  takes_address: [records]
go:
  openstack_dns_recordset_v2:
    id: "{zone_id}/{id}"
    import_id: ["{project_id}/{zone_id}/{id}", "{zone_id}/{id}"]
    parents: {zone_id: "{zone_id}"}
    timeouts: [create, update, delete]
    required: [zone_id, name, records]
    optional: [description, value_specs, disable_status_check: {to: wait, negated: true, default: false}]
    computed: [ttl, type, project_id]
law_exceptions:
  needed:
    Designate wants at least one: [records]
  bad_value:
    The operator lists the types that Designate takes, so another one only warns: [type]
