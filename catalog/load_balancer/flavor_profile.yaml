typed_name: polystack_load_balancer_flavor_profile
description: A provider's settings for a load balancer flavor.
verified: true
path: /lbaas/flavorprofiles
key: flavorprofile
list_key: flavorprofiles
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, required: true, filter: name, refuses_null: true, description: Its name.}
  provider_name: {type: string, required: true, filter: provider_name, refuses_null: true}
  flavor_data: {type: string, required: true, compare: [json], filter: flavor_data, refuses_null: true}
go:
  openstack_lb_flavorprofile_v2: {only_in: "3.4"}
