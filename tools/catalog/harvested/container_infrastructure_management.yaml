# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
cluster:
  api_address: {"type": "string"}
  cluster_template_id: {"type": "string"}
  coe_version: {"type": "string"}
  create_timeout: {"type": "int"}
  created_at: {"type": "string"}
  discovery_url: {"type": "string"}
  docker_volume_size: {"type": "int"}
  fixed_network: {"type": "string"}
  fixed_subnet: {"type": "string"}
  flavor_id: {"type": "string"}
  health_status: {"type": "string"}
  id: {"type": "string"}
  is_floating_ip_enabled: {"type": "string"}
  is_master_lb_enabled: {"type": "string"}
  keypair: {"type": "string"}
  master_addresses: {"type": "list", "items": "string"}
  master_count: {"type": "int"}
  master_flavor_id: {"type": "string"}
  merge_labels: {"type": "string"}
  name: {"type": "string"}
  node_addresses: {"type": "list", "items": "string"}
  node_count: {"type": "int"}
  project_id: {"type": "string"}
  stack_id: {"type": "string"}
  status: {"type": "string"}
  status_reason: {"type": "string"}
  updated_at: {"type": "string"}
  uuid: {"type": "string"}
cluster_certificate:
  cluster_uuid: {"type": "string"}
  csr: {"type": "string"}
  id: {"type": "string"}
  pem: {"type": "string"}
cluster_template:
  apiserver_port: {"type": "int"}
  cluster_distro: {"type": "string"}
  coe: {"type": "string", "values": ["kubernetes"]}
  created_at: {"type": "string"}
  dns_nameserver: {"type": "string"}
  docker_storage_driver: {"type": "string"}
  docker_volume_size: {"type": "int"}
  driver: {"type": "string"}
  external_network_id: {"type": "string"}
  fixed_network: {"type": "string"}
  fixed_subnet: {"type": "string"}
  flavor_id: {"type": "string"}
  http_proxy: {"type": "string"}
  https_proxy: {"type": "string"}
  id: {"type": "string"}
  image_id: {"type": "string"}
  insecure_registry: {"type": "string"}
  is_floating_ip_enabled: {"type": "string"}
  is_hidden: {"type": "string"}
  is_master_lb_enabled: {"type": "string"}
  is_public: {"type": "string"}
  is_registry_enabled: {"type": "string"}
  is_tls_disabled: {"type": "string"}
  keypair_id: {"type": "string"}
  master_flavor_id: {"type": "string"}
  name: {"type": "string"}
  network_driver: {"type": "string"}
  no_proxy: {"type": "string"}
  project_id: {"type": "string"}
  server_type: {"type": "string", "values": ["bm", "vm"]}
  tags: {"type": "string"}
  updated_at: {"type": "string"}
  user_id: {"type": "string"}
  uuid: {"type": "string"}
  volume_driver: {"type": "string"}
