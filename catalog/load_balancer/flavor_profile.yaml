typed_name: polystack_load_balancer_flavor_profile
description: A provider's settings for a load balancer flavor.
verified: true
path: /lbaas/flavorprofiles
key: flavorprofile
list_key: flavorprofiles
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The flavor profile's id.}
  name: {type: string, required: true, filter: name, refuses_null: true, description: The flavor profile's name.}
  provider_name:
    type: string
    required: true
    filter: provider_name
    refuses_null: true
    description: The driver that the settings are for, such as `amphora`.
  flavor_data:
    type: string
    required: true
    compare: [json]
    filter: flavor_data
    refuses_null: true
    description: The settings as JSON text, with keys such as `loadbalancer_topology`.
go:
  openstack_lb_flavorprofile_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    required: [name, provider_name, flavor_data]
  data.openstack_lb_flavorprofile_v2:
    computed: [flavorprofile_id: id, name, provider_name]
    read_only: [flavor_data]
