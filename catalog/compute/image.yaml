description: An image, through Nova's deprecated proxy for Glance.
path: /images
operations: [read, list]
key: image
list_key: images
microversion: {preferred: "2.35"}
list: {path: /images/detail}
attributes:
  id: {type: string, access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only, filter: name}
  created_at: {wire: created, type: string, access: read_only}
  min_disk: {wire: minDisk, type: int, access: read_only, filter: minDisk}
  min_ram: {wire: minRam, type: int, access: read_only, filter: minRam}
  progress: {type: int, access: read_only}
  status: {type: string, access: read_only, filter: status}
  updated_at: {wire: updated, type: string, access: read_only}
  size: {wire: "OS-EXT-IMG-SIZE:size", type: int, access: read_only}
  metadata: {type: map, access: read_only}
