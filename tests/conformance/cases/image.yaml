ubuntu: {type: image, find: {name: lab-ubuntu}}

image:
  create:
    name: "${unique}"
    disk_format: raw
    container_format: bare
    filename: "${file}"
    min_ram: "64"
    hw_cpu_cores: 2
    tags: [b, a]
    properties: {build: 17, stage: test, os_distro: debian}
  update: {min_ram: 128, tags: [c, b], os_version: 12, properties: {build: 18, os_distro: debian}}
cleared_image:
  type: image
  create: {name: "${unique}", disk_format: raw, container_format: bare, data: text, min_disk: 1, os_distro: debian, tags: [a], is_hidden: true}
  update: {min_disk: null, os_distro: null, tags: [], is_hidden: false}
  reads: {min_disk: 0}
member:
  create: {image_id: "${image}", member_id: "${identity/project}"}
  update: {status: accepted}

metadef_namespace:
  create: {namespace: "Test::${unique}", display_name: Test, visibility: private}
  update: {description: changed}
metadef_object:
  create: {namespace_name: "${metadef_namespace}", name: CPU limits, properties: {shares: {title: Shares, type: integer}}}
  update: {description: changed}
metadef_property:
  create: {namespace_name: "${metadef_namespace}", name: "test:tier", title: Tier, type: string, enum: [gold, silver]}
  update: {max_length: "8"}
metadef_resource_type_association:
  create: {namespace_name: "${metadef_namespace}", name: "OS::Nova::Flavor", prefix: "hw:"}
