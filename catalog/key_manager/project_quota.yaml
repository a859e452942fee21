typed_name: polystack_key_manager_project_quota
description: A project's key manager quotas.
verified: true
path: /project-quotas/{project_id}
form: singleton
operations: [create, read, update, delete]
key: project_quotas
list_key: project_quotas
create: {method: PUT}
update_style: configured
omits_empty: true
attributes:
  id: {type: string, access: read_only, description: The project quota's id.}
  secrets:
    type: int
    refuses_null: true
    description: The most secrets, or -1 for no limit.
  orders:
    type: int
    refuses_null: true
    description: The most orders, or -1 for no limit.
  containers:
    type: int
    refuses_null: true
    description: The most containers, or -1 for no limit.
  consumers:
    type: int
    refuses_null: true
    description: The most consumers, or -1 for no limit.
  cas:
    type: int
    refuses_null: true
    description: The most certificate authorities, which Barbican no longer manages.
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
law_exceptions:
  removed:
    Barbican refuses null, and keeps what an update leaves out: [cas, consumers, containers, orders, secrets]
