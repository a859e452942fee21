typed_name: polystack_load_balancer_flavor
description: A kind of load balancer that users can choose.
verified: true
path: /lbaas/flavors
key: flavor
list_key: flavors
unique: [name]
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The flavor's id.}
  name: {type: string, required: true, filter: name, refuses_null: true, description: The flavor's name.}
  flavor_profile_id:
    type: string
    access: create_only
    required: true
    filter: flavor_profile_id
    ref: load_balancer/flavor_profile
    description: The provider's settings for this flavor.
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
go:
  openstack_lb_flavor_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    required: [name, flavor_profile_id]
    optional: [description]
    computed: [enabled]
  data.openstack_lb_flavor_v2: &go_flavor
    computed: [flavor_id: id, name]
    read_only: [description, enabled, flavor_profile_id]
  data.openstack_loadbalancer_flavor_v2: *go_flavor
