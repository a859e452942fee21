# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
recordset:
  action: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
  records: {"type": "list", "items": "string"}
  status: {"type": "string"}
  ttl: {"type": "int"}
  type: {"type": "string", "values": ["A", "AAAA", "CAA", "CERT", "CNAME", "MX", "NAPTR", "NS", "PTR", "SOA", "SPF", "SRV", "SSHFP", "TXT"]}
  updated_at: {"type": "string"}
  version: {"type": "int"}
  zone_name: {"type": "string"}
zone:
  action: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  email: {"type": "string"}
  id: {"type": "string"}
  is_shared: {"type": "bool"}
  masters: {"type": "list", "items": "string"}
  name: {"type": "string"}
  pool_id: {"type": "string"}
  project_id: {"type": "string"}
  serial: {"type": "int"}
  status: {"type": "string"}
  transferred_at: {"type": "string"}
  ttl: {"type": "int"}
  type: {"type": "string", "values": ["CATALOG", "PRIMARY", "SECONDARY"]}
  updated_at: {"type": "string"}
  version: {"type": "int"}
zone_share:
  created_at: {"type": "string"}
  id: {"type": "string"}
  project_id: {"type": "string"}
  target_project_id: {"type": "string"}
  updated_at: {"type": "string"}
