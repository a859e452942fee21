typed_name: polystack_network_service_profile
description: The driver and settings behind a network flavor.
verified: true
path: /service_profiles
key: service_profile
list_key: service_profiles
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The service profile's id.}
  driver:
    type: string
    default: ""
    clear: ""
    starts_empty: true
    description: The Python path of the driver's class.
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
  meta_info:
    wire: metainfo
    type: string
    default: ""
    clear: ""
    starts_empty: true
    description: Settings for the driver, as text.
law_exceptions:
  needed:
    Neutron wants it or a driver: [meta_info]
