aliases: [nova]
endpoint:
  catalog_types: [compute]
  version: v2.1
  microversion_name: compute
  microversion_header: X-OpenStack-Nova-API-Version
