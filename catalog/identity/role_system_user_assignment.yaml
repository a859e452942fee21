description: A role that a user has on the system.
path: /system/users/{user_id}/roles
operations: [list]
key: role
list_key: roles
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  user_id: {type: string, place: path, access: create_only, ref: identity/user, defaults_to: current_user_id}
  name: {type: string, access: read_only}
