description: Checks that Neutron could make a project's network and router.
path: /auto-allocated-topology/{project}
form: singleton
operations: [read]
key: auto_allocated_topology
read: {query: {fields: dry-run}}
attributes:
  dry_run: {wire: dry-run, access: read_only}
  project:
    aliases: [project_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
