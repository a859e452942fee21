typed_name: polystack_dns_tsigkey
description: A shared secret that signs zone transfers.
verified: true
aliases: [tsig_key]
path: /tsigkeys
list_key: tsigkeys
update: {method: PATCH}
unique: [name]
belongs_to: nobody
use: [timestamps, links]
attributes:
  id: {type: string, access: read_only, description: The key's id.}
  resource_id:
    type: string
    required: true
    refuses_null: true
    description: The id of the zone or pool that it is for.
  name:
    type: string
    required: true
    filter: name
    filter_has_syntax: true
    refuses_null: true
    description: The key's name.
  scope:
    type: string
    required: true
    filter: scope
    refuses_null: true
    values: [POOL, ZONE]
    description: Whether it is for one zone or a whole pool.
  secret: {type: string, required: true, secret: true, refuses_null: true, description: "The key, in base64."}
  algorithm:
    type: string
    required: true
    filter: algorithm
    refuses_null: true
    values: [hmac-md5, hmac-sha1, hmac-sha224, hmac-sha256, hmac-sha384, hmac-sha512]
    description: The hash that signs.
