typed_name: polystack_load_balancer_availability_zone
description: A zone in which users can place load balancers.
verified: true
path: /lbaas/availabilityzones
key: availability_zone
list_key: availability_zones
id: name
unique: [name]
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The availability zone's id.}
  name:
    type: string
    access: create_only
    required: true
    filter: name
    max_length: 255
    description: The availability zone's name.
  availability_zone_profile_id:
    type: string
    access: create_only
    required: true
    filter: availability_zone_profile_id
    ref: load_balancer/availability_zone_profile
    description: The provider's settings for this zone.
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
