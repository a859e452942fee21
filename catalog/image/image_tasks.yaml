description: A task that has worked on an image.
path: /images/{image_id}/tasks
operations: [list]
list_key: tasks
attributes:
  id: {type: string, access: read_only}
  type: {access: read_only}
  status: {type: string, access: read_only}
  owner: {access: read_only}
  expires_at: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  deleted_at: {type: string, access: read_only}
  deleted: {access: read_only}
  image_id: {type: string, place: path, access: create_only, required: true, ref: image/image}
  request_id: {access: read_only}
  user_id: {type: string, access: read_only, ref: identity/user}
  input: {access: read_only}
  result: {access: read_only}
  message: {access: read_only}
