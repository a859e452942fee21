# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
application_credential:
  description: {"type": "string"}
  expires_at: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
  secret: {"type": "string"}
  unrestricted: {"type": "bool"}
credential:
  blob: {"type": "string"}
  id: {"type": "string"}
  project_id: {"type": "string"}
  type: {"type": "string"}
  user_id: {"type": "string"}
domain:
  description: {"type": "string"}
  explicit_domain_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  tags: {"type": "list", "items": "string"}
endpoint:
  id: {"type": "string"}
  interface: {"type": "string", "values": ["admin", "internal", "public"]}
  is_enabled: {"type": "bool"}
  region_id: {"type": "string"}
  service_id: {"type": "string"}
  url: {"type": "string"}
endpoint_group:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
federation_protocol:
  mapping_id: {"type": "string"}
  remote_id_attribute: {"type": "string"}
group:
  description: {"type": "string"}
  domain_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
identity_provider:
  authorization_ttl: {"type": "int"}
  description: {"type": "string"}
  domain_id: {"type": "string"}
  remote_ids: {"type": "list", "items": "string"}
limit:
  id: {"type": "string"}
mapping:
  schema_version: {"type": "string"}
project:
  description: {"type": "string"}
  domain_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  parent_id: {"type": "string"}
  tags: {"type": "list", "items": "string"}
region:
  description: {"type": "string"}
  id: {"type": "string"}
  parent_region_id: {"type": "string"}
registered_limit:
  id: {"type": "string"}
role:
  description: {"type": "string"}
  domain_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
service:
  id: {"type": "string"}
  is_enabled: {"type": "bool"}
  name: {"type": "string"}
  type: {"type": "string"}
service_provider:
  auth_url: {"type": "string"}
  description: {"type": "string"}
  relay_state_prefix: {"type": "string"}
  sp_url: {"type": "string"}
trust:
  allow_redelegation: {"type": "bool"}
  expires_at: {"type": "string"}
  id: {"type": "string"}
  is_impersonation: {"type": "bool"}
  project_id: {"type": "string"}
  redelegated_trust_id: {"type": "string"}
  redelegation_count: {"type": "int"}
  remaining_uses: {"type": "int"}
  trustee_user_id: {"type": "string"}
  trustor_user_id: {"type": "string"}
user:
  default_project_id: {"type": "string"}
  description: {"type": "string"}
  domain_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  password: {"type": "string"}
  password_expires_at: {"type": "string"}
