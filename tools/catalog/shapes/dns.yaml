floating_ip:
  typed_name: polystack_dns_floating_ip_ptr
  string: [action, address]
tsigkey:
  string: [resource_id]
  attributes:
    algorithm: {type: string, values: [hmac-md5, hmac-sha1, hmac-sha224, hmac-sha256, hmac-sha384, hmac-sha512]}
    scope: {type: string, values: [POOL, ZONE]}
zone_export:
  string: [message]
zone_import:
  string: [message]
zone_transfer_request:
  string: [zone_name, key]
