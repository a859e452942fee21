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
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, access: read_only, filter: name, follows: [definition], description: Its name.}
  input: {type: string, access: read_only, follows: [definition]}
  definition: {type: string, required: true, compare: [trim], refuses_null: true}
  tags: {type: set, items: string, access: read_only, follows: [definition], description: Labels to find it by.}
  scope: {type: string, default: private, clear: private, values: [private, public], if_imported: {counts_as_set: []}}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
