description: A network and a router that Neutron makes for a project.
path: /auto-allocated-topology/{project_id}
form: singleton
operations: [read]
key: auto_allocated_topology
# A plain GET builds a network and a router. This only checks that they could be built.
read: {query: {fields: dry-run}}
attributes:
  id: {type: string, access: read_only}
  project_id:
    aliases: [tenant_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
