# The PTR record of a floating address.
typed_name: polystack_dns_floating_ip_ptr
description: The reverse (PTR) record of a floating address.
verified: true
aliases: [ptr_record]
path: /reverse/floatingips/{region}:{floatingip_id}
form: singleton
operations: [read, update, delete]
update: {method: PATCH}
delete: {method: PATCH, body: {ptrdname: null}}
update_style: configured
# An address without a record reads as one with no name, and unsetting that is a 404.
only_if: {ptrdname: ["*"]}
status: {ready: [ACTIVE], failed: [ERROR]}
use: [description]
attributes:
  id: {type: string, access: read_only, description: The floating ip's id.}
  action:
    type: string
    access: read_only
    follows: ["*"]
    description: The change that is on its way to the name servers, or `NONE`.
  address: {type: string, access: read_only, description: The floating address itself.}
  ptrdname:
    type: string
    required: true
    compare: [case, trailing_dot]
    refuses_null: true
    description: The name that the address resolves to, with its final dot.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The record's status, such as `ACTIVE` or `ERROR`.
  ttl: {type: int, when_removed: server_default, description: Seconds for which the record may be cached.}
  region:
    type: string
    place: path
    access: create_only
    required: true
    description: The region of the floating address.
  floatingip_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/ip
    description: The floating address to name.
