typed_name: polystack_key_manager_container
description: Secrets that belong together, such as a certificate and its key.
verified: true
path: /containers
operations: [create, read, delete, list]
list_key: containers
id: container_ref
id_is_url: true
create: {reply_id: container_ref}
status: {ready: [ACTIVE], failed: [ERROR], on_delete: gone}
omits_empty: true
attributes:
  id: {read: container_ref, type: string, access: read_only, description: The container's id.}
  container_ref:
    aliases: [container_id]
    type: string
    access: read_only
    description: Its URL, by which other services refer to it.
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  name: {type: string, filter_has_syntax: true, max_length: 255, description: The container's name.}
  secret_refs:
    type: set
    description: The secrets in it.
    fields:
      name: {type: string, max_length: 255, description: "Its role in the container, such as `certificate` or `private_key`."}
      secret_ref: {type: string, required: true, description: The secret's URL.}
  status: {type: string, access: read_only, description: "The container's status, such as `ACTIVE` or `ERROR`."}
  type:
    type: string
    required: true
    values: [generic, rsa, certificate]
    only_values: true
    description: Which parts it holds.
  updated_at: {wire: updated, type: string, access: read_only, description: When it last changed.}
  consumers:
    type: list
    access: read_only
    fields:
      name: {type: string, description: The service's name.}
      URL: {type: string, argument: url, description: The URL of the object that uses it.}
    description: The services that have said that they use it.
go:
  openstack_keymanager_container_v1:
    timeouts: [create, update, delete]
    hook: secret_container
    required: [type]
    optional: [name, secret_refs: {type: set, required: [secret_ref], optional: [name]}]
    computed:
      - acl: &go_acl
          type: list
          max: 1
          by_hook: true
          description: Who may use it.
          computed:
            - read:
                type: list
                max: 1
                by_hook: true
                description: Who may read it.
                optional:
                  - project_access: {type: bool, default: true, by_hook: true, description: Whether its project's members may.}
                  - users: {type: set, by_hook: true, description: The ids of further users who may.}
                read_only:
                  - created_at: {by_hook: true, description: When the ACL was made.}
                  - updated_at: {by_hook: true, description: When it last changed.}
    read_only:
      - container_ref
      - creator_id: {to: creator_id, type: string}
      - consumers: {type: list, read_only: [name, url: URL]}
      - status
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
  data.openstack_keymanager_container_v1:
    hook: secret_container
    optional: [name]
    read_only:
      - type
      - secret_refs: {type: set, read_only: [name, secret_ref]}
      - acl: *go_acl
      - container_ref
      - creator_id: {to: creator_id, type: string}
      - consumers: {type: list, read_only: [name, url: URL]}
      - status
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
