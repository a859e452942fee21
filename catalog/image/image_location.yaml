description: A place where an image's data is stored.
path: /images/{image_id}/locations
form: link
# Only services may list an image's locations.
operations: [create]
keys: [image_id, url]
create: {method: POST, body: {url: "{url}", validation_data: "{validation_data}"}}
attributes:
  id: {type: string, access: read_only}
  image_id: {type: string, place: path, access: create_only, required: true, ref: image/image}
  url: {type: string}
  validation_data: {type: map}
  metadata: {type: map, access: read_only}
