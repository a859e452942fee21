typed_name: polystack_load_balancer_failover
description: Rebuilds a load balancer's amphorae.
verified: true
path: /lbaas/loadbalancers/{lb_id}/failover
form: link
operations: [create]
create: {method: PUT, body: false}
attributes:
  lb_id:
    type: string
    place: path
    access: create_only
    required: true
    description: The id of the load balancer to rebuild.
