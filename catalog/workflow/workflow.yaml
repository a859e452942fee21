typed_name: polystack_workflow
description: A Mistral workflow.
verified: true
path: /workflows
list_key: workflows
create:
  content: [definition]
  media_type: text/plain
  # The answer is JSON, but is offered only as text.
  headers: {Accept: text/plain}
  query: {scope: "{scope}"}
  reply: workflows.0
update:
  content: [definition]
  media_type: text/plain
  headers: {Accept: text/plain}
  query: {scope: "{scope}"}
  reply: ""
update_style: configured
attributes:
  id: {type: string, access: read_only, description: The workflow's id.}
  name:
    type: string
    access: read_only
    filter: name
    follows: [definition]
    description: The name that its definition gives it.
  input:
    type: string
    access: read_only
    follows: [definition]
    description: The names of its inputs, joined by commas.
  definition:
    type: string
    required: true
    compare: [trim]
    refuses_null: true
    description: The workflow, in Mistral's YAML language.
  tags:
    type: set
    items: string
    access: read_only
    follows: [definition]
    description: The tags that its definition gives it.
  scope:
    type: string
    default: private
    clear: private
    values: [private, public]
    if_imported: {counts_as_set: []}
    description: Whether other projects can see and run it.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
go:
  data.openstack_workflow_workflow_v2:
    computed: [name, project_id, namespace: {to: namespace, type: string, description: The namespace of its name.}]
    read_only: [input, definition, tags, scope, created_at: {time: rfc3339}]
