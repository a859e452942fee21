zone:
  create: {name: "${unique}.Example.com.", email: first@example.com, ttl: "3600"}
  update: {email: second@example.com, description: changed}
recordset:
  create: {zone_id: "${zone}", name: "www.${zone.name}", type: A, records: [192.0.2.9, 192.0.2.1, 192.0.2.5]}
  update: {records: [192.0.2.9, 192.0.2.2], ttl: 300}
text_records:
  type: recordset
  create: {zone_id: "${zone}", name: "Text.${zone.name}", type: TXT, records: ['"v=spf1 -all"', word]}
mail_records:
  type: recordset
  create: {zone_id: "${zone}", name: "${zone.name}", type: MX, ttl: "600", records: [20 B.Example.com., 10 a.example.com.]}
  update: {ttl: null}
floating_ip:
  create: {region: RegionOne, floatingip_id: "${network/spare_ip}", ptrdname: "${unique}.Example.com.", ttl: "600"}
  update: {description: changed}
zone_export:
  create: {zone_id: "${zone}"}
zone_share:
  create: {zone_id: "${other_zone}", target_project_id: "${identity/project}"}
other_zone:
  type: zone
  create: {name: "${unique}.example.com.", email: first@example.com}
zone_transfer_request:
  create: {zone_id: "${zone}", target_project_id: "${identity/project}"}
  update: {description: changed}
tsigkey:
  create: {name: "${unique}", algorithm: hmac-sha256, scope: ZONE, resource_id: "${other_zone}"}
  update: {algorithm: hmac-sha512}
  secrets: {secret: c2VjcmV0LW9mLWEtY29uZm9ybWFuY2UtY2FzZQ==}
blacklist:
  create: {pattern: '^${unique}\.test\.$'}
  update: {description: changed}
quota:
  create: {project_id: "${identity/project}", zones: "7"}
  update: {zone_recordsets: 99}
# Harmless only because the lab has other TLDs: once there is one, every zone must be under one.
tld:
  create: {name: "${unique}"}
  update: {description: changed}
