typed_name: polystack_network_service_profile
description: The driver and settings behind a network flavor.
verified: true
path: /service_profiles
key: service_profile
list_key: service_profiles
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  driver: {type: string, default: "", clear: "", starts_empty: true}
  is_enabled: {wire: enabled, type: bool, default: true, clear: true, filter: enabled, description: False disables it.}
  meta_info: {wire: metainfo, type: string, default: "", clear: "", starts_empty: true}
law_exceptions:
  needed:
    Neutron wants it or a driver: [meta_info]
