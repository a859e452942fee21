typed_name: polystack_load_balancer_availability_zone_profile
description: A provider's settings for a load balancer availability zone.
verified: true
path: /lbaas/availabilityzoneprofiles
key: availability_zone_profile
list_key: availability_zone_profiles
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The availability zone profile's id.}
  name:
    type: string
    required: true
    filter: name
    refuses_null: true
    description: The availability zone profile's name.
  provider_name:
    type: string
    required: true
    filter: provider_name
    refuses_null: true
    description: The driver that the settings are for, such as `amphora`.
  availability_zone_data:
    type: string
    required: true
    compare: [json]
    filter: availability_zone_data
    refuses_null: true
    description: The settings as JSON text, with keys such as `compute_zone`.
