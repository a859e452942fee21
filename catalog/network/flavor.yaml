typed_name: polystack_network_flavor
description: A kind of router or other network service that users can choose.
verified: true
path: /flavors
key: flavor
list_key: flavors
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The flavor's id.}
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The flavor's name.}
  service_type:
    type: string
    access: create_only
    required: true
    filter: service_type
    description: The service that it is for, such as `L3_ROUTER_NAT`.
  service_profile_ids:
    wire: service_profiles
    type: set
    items: string
    ref: network/service_profile
    starts_empty: true
    description: The drivers that provide it.
    via:
      add: {path: "/flavors/{id}/service_profiles", body: {service_profile: {id: "{item}"}}}
      remove: {method: DELETE, path: "/flavors/{id}/service_profiles/{item}", body: false}
