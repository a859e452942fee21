defaults: {account: member}

cluster_template:
  create: &template
    name: "${unique}"
    coe: kubernetes
    image_id: lab-ubuntu
    flavor_id: m1.small
    master_flavor_id: m1.small
    external_network_id: public
    docker_volume_size: "5"
    labels: {auto_scaling_enabled: true, max_node_count: 3}
  update:
    name: "${unique}-renamed"
    apiserver_port: 8443
    dns_nameserver: 192.0.2.53
    docker_storage_driver: overlay
    docker_volume_size: 6
    external_network_id: "${network/public}"
    fixed_network: private
    fixed_subnet: private-subnet
    flavor_id: m1.medium
    http_proxy: "http://proxy.example:3128"
    https_proxy: "http://proxy.example:3129"
    image_id: lab-coreos
    insecure_registry: "registry.example:5000"
    is_floating_ip_enabled: false
    is_master_lb_enabled: true
    is_registry_enabled: true
    is_tls_disabled: true
    keypair_id: "${compute/keypair}"
    labels: {auto_scaling_enabled: false, note: 'a "b", c=d'}
    master_flavor_id: m1.medium
    network_driver: calico
    no_proxy: localhost
    server_type: bm
    tags: a,b
    volume_driver: cinder
  clears_to: {is_floating_ip_enabled: true, is_master_lb_enabled: false}
  cannot_update:
    The lab has one driver, for Kubernetes: [coe, driver]
  cannot_clear:
    Magnum refuses to remove it: [external_network_id, network_driver]
    Magnum refuses a template without one: [flavor_id, master_flavor_id]
published_template:
  type: cluster_template
  account: admin
  create: *template
  update: {is_public: true, is_hidden: true}
used_template:
  type: cluster_template
  create: *template
next_template:
  type: cluster_template
  create: *template
cluster:
  create:
    name: "${unique}"
    cluster_template_id: "${used_template}"
    keypair: "${compute/keypair}"
    node_count: "1"
    is_master_lb_enabled: true
    labels: {a: true}
  update: {node_count: 2, cluster_template_id: "${next_template}"}
  warns: upgrades the cluster
  drift: {node_count: 1}
  other: {name: other, flavor_id: m1.medium, master_flavor_id: m1.medium}
  cannot_update:
    The lab's driver does not resize a control plane: [master_count]
  cannot_clear:
    A resize needs a number: [node_count]
node_group:
  create: {cluster_id: "${cluster}", name: extra, flavor_id: m1.small, node_count: 1, max_node_count: 4}
  update:
    min_node_count: 1
    max_node_count: "5"
    node_count: 5
    node_labels: {tier: web}
    node_taints: [{key: dedicated, value: web, effect: NoSchedule}]
  cannot_update:
    It has to follow the cluster's, which `test_clusters.py` tries: [cluster_template_id]
  cannot_clear:
    A resize needs a number: [node_count]
cluster_certificate:
  create:
    cluster_uuid: "${cluster}"
    csr: |
      -----BEGIN CERTIFICATE REQUEST-----
      MIICWzCCAUMCAQAwFjEUMBIGA1UEAwwLY29uZm9ybWFuY2UwggEiMA0GCSqGSIb3
      DQEBAQUAA4IBDwAwggEKAoIBAQDX0Md9qPgRXeDIX0DYvwN6y/E/98uVJM8gAuuW
      BH06Mr0V4HnYYiYnecggnzmKmD9lnipE+PE013HgF9QpdpfKDWiCkFuOpmZPguME
      +G05766K8KVbeg/wrajGABXMbn17bsNS0RueOj5KGnkWQRAcujyprbZudIjAzpaN
      rJYS3HyHkuub4ZEfjtCWvNN2z9GGnmwukU87wU/cM9JSrppD0WPDH/KWar7uDLqy
      78Sn7AF0XE2/ZV+GIEcETfXlxjDtIVGxD0Q42V735p9yBlJWr+YGtOkg923h79pH
      p/vvIQcmypk2/t3pSVtzW2Lolj1os7fYQ5zNBjcHCIMAGs4zAgMBAAGgADANBgkq
      hkiG9w0BAQsFAAOCAQEAJ5XKHBtWhT7XwCzD518LLcyQm7w0xVAd+bvYLu836B2Q
      ARNcn8o3HKsfsC2FOKmqEbosgDkJFgbLg12WkzaSmLjZhdrtPoq7LbBeZbnO7bXQ
      ZIvcF36uTIeeT0mNLLu3Qp4xHPskfwvHa8xq3spRJx+jy7jSlaQS8YM+QrhDPGlL
      WSd4xjuFVjUeud5VjzOX8fnfLIQdH2m43987zhvv/8wUAB3JqrOtOtNZC8eddAg/
      6q08oOToU0JMewCUMqz6242pmQyWG+p162FEiaOqsoktuS3cno+7AdRX+yBnCo68
      XXd5HggDidnK/KSqx231mIcHXOAwvfQT+wuBCB20GA==
      -----END CERTIFICATE REQUEST-----
