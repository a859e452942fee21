typed_name: polystack_network_sfc_service_graph
description: Says which port chains lead to which.
verified: true
path: /sfc/service_graphs
key: service_graph
list_key: service_graphs
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The service graph's id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The service graph's name.}
  port_chains:
    type: object
    access: create_only
    required: true
    description: For each chain's id, the ids of the chains that may follow it.
