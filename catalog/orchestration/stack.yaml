typed_name: polystack_orchestration_stack
description: Resources that Heat makes from a template.
verified: true
path: /stacks
key: stack
list_key: stacks
create: {body: "{fields}", reply_id: stack.id}
# Without the name Heat redirects, and behind a proxy to a host that cannot be reached.
read: {path: "/stacks/{name}/{id}"}
update: {body: "{fields}", path: "/stacks/{name}/{id}"}
delete: {path: "/stacks/{name}/{id}"}
update_style: configured
unique: [name]
status:
  ready:
    - CREATE_COMPLETE
    - UPDATE_COMPLETE
    - CHECK_COMPLETE
    - RESUME_COMPLETE
    - RESTORE_COMPLETE
    - SNAPSHOT_COMPLETE
    - SUSPEND_COMPLETE
    - ADOPT_COMPLETE
  failed: ["*_FAILED", ROLLBACK_COMPLETE]
  gone: [DELETE_COMPLETE]
  reason: status_reason
timeout_minutes: 60
queue_under: [id]
# Only an administrator's list shows it, and only that holds other projects' stacks.
project: project
advice:
  - status: 409
    message: The Stack (*) already exists*
    retry_seconds: 15 # a deleted stack keeps its name for a moment after it shows DELETE_COMPLETE
    next_step: Choose another name, or import that stack.
attributes:
  id: {type: string, access: read_only, description: The stack's id.}
  capabilities: {type: list, items: string, access: read_only, noise: true}
  created_at: {wire: creation_time, type: string, access: read_only, description: When it was created.}
  description:
    type: string
    access: read_only
    follows: [template, template_url]
    description: The template's description.
  deleted_at: {wire: deletion_time, type: string, access: read_only, noise: true}
  # Heat fails on a null in place of a map.
  environment: {clear: {}, never_returned: true, description: "A Heat environment, as an object or as text.", starts_empty: true}
  environment_files:
    type: list
    items: string
    never_returned: true
    starts_empty: true
    description: The keys of `files` that are environments, in order.
  files:
    type: object
    clear: {}
    never_returned: true
    starts_empty: true
    description: The contents of the files that the template names, by name.
  files_container: {type: string, never_returned: true, description: An object store container that holds those files.}
  is_rollback_disabled:
    wire: disable_rollback
    type: bool
    default: true
    clear: true
    description: Leave what was made when a create or update fails.
  links: {access: read_only, noise: true}
  name:
    wire: stack_name
    type: string
    access: create_only
    required: true
    filter: name
    max_length: 255
    description: The stack's name.
  notification_topics: {type: list, items: string, access: read_only, noise: true}
  outputs: {type: list, access: read_only, repeats_input: true, follows: ["*"], description: The template's outputs.}
  owner_id: {wire: stack_owner, type: string, access: read_only, description: The id of the stack that it is nested in.}
  # Templates often fail to mark these hidden. The stack itself also shows the template's defaults and Heat's own `OS::`
  # parameters. A Heat without the fix for CVE-2023-1625 masks hidden values only there.
  parameters:
    type: object
    clear: {}
    secret_keys: true
    mask: "******"
    starts_empty: true
    description: Values for the template's parameters.
    # The stack itself shows them as texts, among defaults and Heat's own.
    via: {get: {path: "/stacks/{name}/{id}/environment", reply: parameters}, is_always_read: true}
  parent_id:
    wire: parent
    type: string
    access: read_only
    description: The id of its parent stack, if it is nested.
  status:
    wire: stack_status
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The outcome of its last change, such as `CREATE_COMPLETE` or `UPDATE_FAILED`.
  status_reason:
    wire: stack_status_reason
    type: string
    access: read_only
    follows: ["*"]
    repeats_input: true
    description: Why it has that status.
  tags: {type: set, items: string, joined_by: ",", starts_empty: true, description: Labels to find it by.}
  # YAML text or an object.
  template: {never_returned: true, description: "The template, as an object or as text."}
  template_description: {type: string, access: read_only, follows: [template, template_url], noise: true}
  template_url: {type: string, never_returned: true, description: A URL from which Heat fetches the template.}
  timeout_mins: {type: int, refuses_null: true, description: Minutes after which Heat gives up.}
  updated_at: {wire: updated_time, type: string, access: read_only, follows: ["*"], description: When it last changed.}
  user_project_id:
    wire: stack_user_project_id
    type: string
    access: read_only
    ref: identity/project
    description: The project that Heat made for the stack's own users.
export:
  skip: [{why: its template cannot be read back}]
  hook: stack
go:
  openstack_orchestration_stack_v1:
    parents: {name: "{name}"}
    timeouts: [create, update, delete]
    hook: stack
    required:
      - name
      - template_opts: {type: map, by_hook: true, description: "The template's text under `Bin`, or its address under `URL`."}
    optional:
      - environment_opts: {type: map, by_hook: true, description: The environment's text under `Bin`.}
      - parameters
    computed: [disable_rollback, timeout: timeout_mins, tags: {type: list}]
    read_only:
      - capabilities
      - creation_time: {time: rfc3339}
      - updated_time: {time: rfc3339}
      - description
      - notification_topics
      - outputs: {type: list, read_only: [description, output_key, output_value]}
      - status
      - status_reason
      - template_description
law_exceptions:
  needed:
    Heat wants a template or its URL: [template]
  removed:
    Heat keeps the old one on a null or a 0: [timeout_mins]
