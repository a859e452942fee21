# One of a router's `routes`, which can wait for the interface that its next hop needs.
typed_name: polystack_network_router_route
description: One static route of a router.
verified: true
path: /routers/{router_id}
form: link
operations: [create, delete, list]
list_key: router.routes
keys: [router_id, nexthop, destination]
create:
  method: PUT
  path: /routers/{router_id}/add_extraroutes
  body: {router: {routes: [{destination: "{destination}", nexthop: "{nexthop}"}]}}
delete:
  method: PUT
  path: /routers/{router_id}/remove_extraroutes
  body: {router: {routes: [{destination: "{destination}", nexthop: "{nexthop}"}]}}
advice:
  - status: 400
    message: "*nexthop is not connected with router*"
    retry_seconds: 60
    next_step: Give the router an interface (`polystack_network_router_interface`) in the next hop's subnet.
attributes:
  router_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/router
    description: The router that gets the route.
  nexthop:
    type: string
    required: true
    compare: [ip]
    format: address
    description: The address to send it to, on a connected subnet.
  destination: {type: string, required: true, compare: [ip], format: prefix, description: The prefix to route.}
go:
  openstack_networking_router_route_v2:
    id: "{router_id}-route-{destination}-{nexthop}"
    required: [router_id, destination_cidr: destination, next_hop: nexthop]
    parents: {router_id: "{router_id}", nexthop: "{next_hop}", destination: "{destination_cidr}"}
