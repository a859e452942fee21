typed_name: polystack_identity_service
description: A service in the catalog.
verified: true
path: /services
key: service
list_key: services
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The service's id.}
  is_enabled: {wire: enabled, type: bool, default: true, clear: true, description: Set `false` to disable it.}
  name: {type: string, filter: name, refuses_null: true, description: The service's name.}
  type:
    type: string
    required: true
    filter: type
    refuses_null: true
    description: The service type that clients look for, such as `compute`.
go:
  openstack_identity_service_v3: {required: [name, type], optional: [description, enabled: {default: true}]}
  data.openstack_identity_service_v3: {optional: [name, type, enabled], read_only: [description]}
law_exceptions:
  removed:
    Keystone refuses an empty one: [name]
