typed_name: polystack_identity_group_member
description: Puts a user in a group.
verified: true
aliases: [user_membership]
path: /groups/{group_id}/users/{user_id}
form: link
operations: [create, read, delete, list]
list_key: users
create: {method: PUT, body: false}
read: {method: HEAD}
list: {path: "/groups/{group_id}/users"}
attributes:
  group_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/group
    description: The group to join.
  user_id:
    read: id
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/user
    description: The user who joins.
go:
  openstack_identity_user_membership_v3:
    only_in: "3.4"
    id: "{user_id}/{group_id}"
    parents: {group_id: "{group_id}", user_id: "{user_id}"}
    required: [user_id, group_id]
