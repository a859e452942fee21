role: admin
resources:
  volume:
    type: blockstorage_volume_v3
    args: {name: $name, size: 1, metadata: {a: one, b: two}}
    edit: {size: 2, metadata: {a: three}}
    differs: {The Go provider's update sends an empty one: [description]}
  from_image: {type: blockstorage_volume_v3, args: {size: 1, image_id: $image}, differs: {Our import takes the image on trust: [import]}}
  spare:
    type: blockstorage_volume_v3
    args: {size: 1}
    differs: {Only Cinder's older calls note an attachment's mode there: [metadata, attached_mode, readonly]}
  host_attachment:
    type: blockstorage_volume_attach_v3
    args: {volume_id: "@spare", host_name: elsewhere, device: auto}
    edit: {host_name: there}
    draw: {attach_mode: [rw], ip_address: [192.0.2.7], multipath: [true], platform: [x86_64]}
    import_id: null
  image:
    type: images_image_v2
    args: {name: $name, container_format: bare, disk_format: raw, local_file_path: versions.tf}
    edit: {name: $name-edited, visibility: shared}
    draw: {tags: [[a], [b, c]]}
    # Each side uploads its own `versions.tf`, and has its own home folder.
    varies: [checksum, size_bytes, size, virtual_size, os_hash_value, image_cache_path]
    differs: {The other home folder is another default for `image_cache_path`: [back]}
data:
  found_volume: {type: blockstorage_volume_v3, args: {name: "@volume.name"}}
  found_image:
    type: images_image_v2
    args: {name: lab-ubuntu, most_recent: true}
    differs: {Release 1.31 leaves it null: [properties], Release 3.0 dropped their defaults: [sort_key, sort_direction]}
  zones: {type: blockstorage_availability_zones_v3, varies: [id]}
