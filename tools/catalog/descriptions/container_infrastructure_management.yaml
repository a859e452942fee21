cluster:
  _: A Kubernetes cluster that Magnum builds from a cluster template.
  api_address: The URL of its Kubernetes API.
  cluster_template_id: The template to build it from.
  coe_version: Its Kubernetes version.
  create_timeout: Minutes after which Magnum gives up on building it.
  discovery_url: The etcd discovery URL.
  docker_volume_size: GiB of container storage on each node.
  fixed_network: The name or id of an existing network for the nodes.
  fixed_subnet: The name or id of an existing subnet for the nodes.
  flavor_id: The name or id of the workers' flavor.
  is_floating_ip_enabled: Give the nodes floating addresses.
  is_master_lb_enabled: Put a load balancer before the control plane.
  keypair: The key pair to put on the nodes.
  labels: Settings for the driver, in place of the template's.
  master_count: The number of control plane nodes.
  master_flavor_id: The name or id of the control plane's flavor.
  merge_labels: Add `labels` to the template's.
  node_count: The number of workers in the default node group.
cluster_certificate: A client certificate signed by a cluster's authority.
cluster_template: The settings from which Magnum builds clusters.
node_group:
  _: A group of like nodes in a Magnum cluster.
  cluster_id: The cluster.
  docker_volume_size: GiB of container storage on each node.
  flavor_id: The nodes' flavor. Unset, the cluster's.
  image_id: The nodes' image. Unset, the template's.
  labels: Settings for the driver, in place of the cluster's.
  max_node_count: The most nodes that it may have.
  merge_labels: Add `labels` to the cluster's.
  min_node_count: The fewest nodes that it may have.
  node_count: The number of nodes.
  node_labels: Kubernetes labels for its nodes.
  node_taints: Kubernetes taints for its nodes.
  role: A label for what the nodes do.
