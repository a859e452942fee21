description: The settings from which Magnum builds clusters.
verified: true
path: /clustertemplates
list_key: clustertemplates
id: uuid
update: {method: PATCH}
list: {path: /clustertemplates/detail}
update_style: json_patch
list_matches_read: true
advice:
  - status: 400
    # How an older Magnum says that the image has no distro.
    message: Cluster type (*, None, *) not supported*
    next_step: "Magnum picks its driver by the image's os_distro property. Choose an image that has one, or set it: `openstack image set --property os_distro=ubuntu IMAGE`."
  - status: 400
    message: "*os_distro*"
    next_step: "Magnum picks its driver by the image's os_distro property. Choose an image that has one, or set it: `openstack image set --property os_distro=ubuntu IMAGE`."
use: [timestamps]
attributes:
  id: {read: uuid, type: string, access: read_only, description: The cluster template's id.}
  apiserver_port: {type: int}
  cluster_distro: {type: string, access: read_only}
  coe: {type: string, required: true, refuses_null: true, values: [kubernetes]}
  docker_storage_driver: {type: string}
  docker_volume_size: {type: int}
  dns_nameserver: {type: string}
  external_network_id: {type: string, ref: network/network, refuses_null: true, takes_name: true}
  fixed_network: {type: string}
  fixed_subnet: {type: string}
  flavor_id: {type: string, ref: compute/flavor, takes_name: true}
  http_proxy: {type: string}
  https_proxy: {type: string}
  image_id: {type: string, required: true, ref: image/image, refuses_null: true, takes_name: true}
  insecure_registry: {type: string}
  is_floating_ip_enabled: {wire: floating_ip_enabled, type: bool}
  is_hidden: {wire: hidden, type: bool, default: false, clear: false}
  is_master_lb_enabled: {wire: master_lb_enabled, type: bool}
  is_tls_disabled: {wire: tls_disabled, type: bool, default: false, clear: false}
  is_public: {wire: public, type: bool, default: false, clear: false}
  is_registry_enabled: {wire: registry_enabled, type: bool, default: false, clear: false}
  keypair_id: {type: string, ref: compute/keypair}
  labels: {type: map, items: string, secret_keys: true, patch_as_text: true}
  master_flavor_id: {type: string, ref: compute/flavor, takes_name: true}
  network_driver: {type: string, refuses_null: true}
  no_proxy: {type: string}
  server_type: {type: string, default: vm, clear: vm, values: [bm, vm]}
  uuid: {type: string, access: read_only}
  volume_driver: {type: string}
  name: {type: string, description: The cluster template's name.}
  driver: {type: string}
  tags: {type: string, description: Labels to find it by.}
  project_id: {type: string, access: read_only, description: The project that it belongs to.}
  user_id: {type: string, access: read_only, description: The user that it belongs to.}
export: {hook: cluster_template}
go:
  openstack_containerinfra_clustertemplate_v1:
    timeouts: [create, delete]
    required: [name, coe, image: {to: image_id, env: OS_MAGNUM_IMAGE}]
    optional:
      - apiserver_port
      - dns_nameserver
      - docker_storage_driver
      - docker_volume_size
      - external_network_id
      - fixed_network
      - fixed_subnet
      - flavor: {to: flavor_id, env: OS_MAGNUM_FLAVOR}
      - master_flavor: {to: master_flavor_id, env: OS_MAGNUM_MASTER_FLAVOR}
      - floating_ip_enabled: {default: false}
      - master_lb_enabled: {default: false}
      - http_proxy
      - https_proxy
      - no_proxy
      - insecure_registry
      - keypair_id
      - labels
      - public
      - hidden
      - registry_enabled
      - tls_disabled
      - volume_driver
    computed: [cluster_distro, network_driver, server_type]
    read_only: [project_id, user_id, created_at: {time: rfc3339}, updated_at: {time: rfc3339}]
  data.openstack_containerinfra_clustertemplate_v1:
    hook: coe_look_up
    required: [name]
    read_only:
      - project_id
      - user_id
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - apiserver_port
      - coe
      - cluster_distro
      - dns_nameserver
      - docker_storage_driver
      - docker_volume_size
      - external_network_id
      - fixed_network
      - fixed_subnet
      - flavor: flavor_id
      - master_flavor: master_flavor_id
      - floating_ip_enabled
      - master_lb_enabled
      - http_proxy
      - https_proxy
      - no_proxy
      - image: image_id
      - insecure_registry
      - keypair_id
      - labels
      - network_driver
      - public
      - hidden
      - registry_enabled
      - server_type
      - tls_disabled
      - volume_driver
