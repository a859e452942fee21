description: An image in Glance's cache.
aliases: [cache]
path: /cache/{image_id}
form: link
operations: [create, delete]
create: {method: PUT, body: false}
attributes:
  id: {type: string, access: read_only}
  image_id: {type: string, place: path, required: true, ref: image/image}
