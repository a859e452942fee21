resources:
  zone:
    type: dns_zone_v2
    args: {name: $name.example., email: admin@example.org}
    edit: {email: other@example.org}
    draw: {ttl: [600, 900], description: [one, two], type: [PRIMARY]}
  records:
    type: dns_recordset_v2
    args: {zone_id: "@zone", name: www.$name.example., type: A, records: [192.0.2.1]}
    edit: {records: [192.0.2.2]}
    draw: {ttl: [60, 90], description: [one, two]}
    differs: {Release 2.0 made it a set: [records]}
  text:
    type: dns_recordset_v2
    args: {zone_id: "@zone", name: $name.example., type: TXT, records: ['"v=spf1 -all"']}
    differs: {Release 2.0 made it a set: [records]}
data:
  found: {type: dns_zone_v2, args: {name: "@zone.name"}, after: [records, text], varies: [serial, version]}
