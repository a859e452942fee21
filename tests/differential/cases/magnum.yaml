# Release 1.31 cannot change labels or a node count on this Magnum, so magnum_newer.yaml does.
resources:
  template:
    type: containerinfra_clustertemplate_v1
    args: {name: $name, coe: kubernetes, image: lab-ubuntu, flavor: m1.tiny, master_flavor: m1.tiny, external_network_id: $public, labels: {a: one}}
    differs: &unread {Release 1.31 does not read them: [flavor, master_flavor, image]}
  unused:
    type: containerinfra_clustertemplate_v1
    args: {name: $name-unused, coe: kubernetes, image: lab-ubuntu, flavor: m1.tiny, master_flavor: m1.tiny}
    edit: {name: $name-edited}
    draw: {dns_nameserver: [192.0.2.53], docker_volume_size: [5], floating_ip_enabled: [true, false], master_lb_enabled: [true], no_proxy: [localhost]}
    differs: *unread
  cluster:
    type: containerinfra_cluster_v1
    args: {name: $name, cluster_template_id: "@template", master_count: 1, node_count: 1}
    varies: &picked [kubeconfig, master_addresses, node_addresses]
    differs: {Release 1.31 does not read them: [project_id, user_id], "Go sends null and we send 0, which mean the same": [create_timeout]}
data:
  found_template: {type: containerinfra_clustertemplate_v1, args: {name: "@template.name"}}
  found_cluster: {type: containerinfra_cluster_v1, args: {name: "@cluster.name"}, varies: *picked}
