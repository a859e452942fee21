description: A role that a group has on the system.
path: /system/groups/{group_id}/roles
operations: [list]
key: role
list_key: roles
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  group_id: {type: string, place: path, access: create_only, required: true, ref: identity/group}
  name: {type: string, access: read_only}
