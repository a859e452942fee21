defaults: {account: member}

zone:
  create: {name: "${unique}.Example.com.", email: first@example.com, ttl: "3600"}
  update: {email: second@example.com, description: "${awkward}", ttl: 7200, attributes: {tier: gold}}
  plain_name: &dns_name It is a DNS name
  cannot_clear:
    A primary zone's SOA record needs it: [email, ttl]
  cannot_update:
    Only a secondary zone has them, and the lab has no server to transfer one from: [masters]
recordset:
  create: {zone_id: "${other_zone}", name: "www.${other_zone.name}", type: A, records: [192.0.2.9, 192.0.2.1, 192.0.2.5]}
  update: {records: [192.0.2.9, 192.0.2.2], ttl: 300, description: "${awkward}"}
  cannot_clear:
    Designate refuses a null: [records]
  plain_name: *dns_name
text_records:
  type: recordset
  create: {zone_id: "${other_zone}", name: "Text.${other_zone.name}", type: TXT, records: ['"v=spf1 -all"', word]}
mail_records:
  type: recordset
  create: {zone_id: "${other_zone}", name: "${other_zone.name}", type: MX, ttl: "600", records: [20 B.Example.com., 10 a.example.com.]}
floating_ip:
  create: {region: RegionOne, floatingip_id: "${network/spare_ip}", ptrdname: "${unique}.Example.com.", ttl: "600"}
  update: {description: changed, ptrdname: "${unique}.example.org.", ttl: 900}
  clears_to: {ttl: 3600}
zone_export:
  create: {zone_id: "${other_zone}"}
zone_import:
  create:
    zone_file: |
      $ORIGIN ${unique}.example.net.
      @ 3600 IN SOA ns.example.net. first.example.net. 1 3600 600 86400 3600
      @ 3600 IN NS ns.example.net.
  leaves: /zones/${zone_import.zone_id}
zone_share:
  create: {zone_id: "${other_zone}", target_project_id: "${identity/project}"}
other_zone: &plain_zone
  type: zone
  create: {name: "${unique}.example.com.", email: first@example.com}
zone_transfer_request:
  create: {zone_id: "${zone}", target_project_id: "${identity/project}"}
  update: {description: changed}
  other: {target_project_id: "${current_project_id}"}
offered_zone: *plain_zone
open_offer:
  type: zone_transfer_request
  create: {zone_id: "${offered_zone}"}
zone_transfer_accept:
  create: {zone_transfer_request_id: "${open_offer}"}
  secrets: {key: "${open_offer.key}"}
tsigkey:
  account: admin
  create: {name: "${unique}", algorithm: hmac-sha256, scope: ZONE, resource_id: "${other_zone}"}
  secrets: {secret: c2VjcmV0LW9mLWEtY29uZm9ybWFuY2UtY2FzZQ==}
  update:
    name: "${awkward}"
    algorithm: hmac-sha512
    scope: POOL
    resource_id: "${other_zone.pool_id}"
    secret: YW5vdGhlci1zZWNyZXQtb2YtdGhlLXNhbWUtY2FzZQ==
  drift: {algorithm: hmac-sha256}
blacklist:
  account: admin
  create: {pattern: '^${unique}\.test\.$'}
  update: {pattern: '^${unique}(-[a-z]+)?\.test\.$', description: changed}
quota:
  account: admin
  create: {project_id: "${identity/project}", zones: "7"}
  update: {zones: 8, zone_recordsets: 99, zone_records: 98, recordset_records: 17, api_export_size: 96}
  drift: {zones: 5}
  cannot_clear:
    Designate resets all limits or none: [zones, zone_recordsets, zone_records, recordset_records, api_export_size]
# Harmless only because the lab has other TLDs: once there is one, every zone must be under one.
tld:
  account: admin
  create: {name: "${unique}"}
  update: {name: "${unique}-renamed", description: changed}
  plain_name: *dns_name
