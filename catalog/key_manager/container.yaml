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
  openstack_keymanager_container_v1: {}
