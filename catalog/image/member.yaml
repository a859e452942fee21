typed_name: polystack_image_member
description: Shares an image with another project.
verified: true
path: /images/{image_id}/members
list_key: members
id: member_id
name: member_id
unique: [member_id]
use: [timestamps]
attributes:
  id: {read: member, type: string, access: read_only, description: The member's id.}
  member_id:
    create_wire: member
    type: string
    access: create_only
    required: true
    ref: identity/project
    must_exist: []
    description: The project to share it with.
  image_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: image/image
    description: The image, whose visibility must be `shared`.
  status:
    type: string
    access: update_only
    default: pending
    clear: pending
    values: [pending, accepted, rejected]
    description: Whether that project has accepted the image. Only it or an administrator can set this.
  schema: {type: string, access: read_only, noise: true}
go:
  openstack_images_image_access_v2:
    id: "{image_id}/{id}"
    required: [image_id, member_id]
    computed: [status]
    read_only: &go_read_only [created_at: {time: rfc3339}, updated_at: {time: rfc3339}, schema]
    parents: {image_id: "{image_id}"}
  openstack_images_image_access_accept_v2:
    id: "{image_id}/{id}"
    import_id: ["{image_id}/{id}", "{image_id}"]
    is_part: true
    hook: image_member
    required: [image_id, status]
    computed: [member_id]
    read_only: *go_read_only
    refused: here it is the `status` of the image member
    import: image/member/{id}
