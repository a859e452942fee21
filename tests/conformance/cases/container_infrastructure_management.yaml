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
  update: {docker_volume_size: 6, is_master_lb_enabled: true, labels: {auto_scaling_enabled: false, note: 'a "b", c=d'}}
cleared_template:
  type: cluster_template
  create: {<<: *template, http_proxy: "http://proxy.example:3128", is_master_lb_enabled: true}
  update: {http_proxy: null, is_master_lb_enabled: false, labels: {}}
used_template:
  type: cluster_template
  create: *template
next_template:
  type: cluster_template
  create: *template
cluster:
  create: {name: "${unique}", cluster_template_id: "${used_template}", keypair: lab-key, node_count: "1", labels: {a: true}}
  update: {node_count: 2, cluster_template_id: "${next_template}"}
node_group:
  create: {cluster_id: "${cluster}", name: extra, flavor_id: m1.small, node_count: 1, max_node_count: 4}
  update: {max_node_count: "5", node_count: 5}
