oracle: false
resources:
  template:
    type: containerinfra_clustertemplate_v1
    args: {name: $name, coe: kubernetes, image: lab-ubuntu, flavor: m1.tiny, master_flavor: m1.tiny, external_network_id: $public, labels: {a: one}}
  unused:
    type: containerinfra_clustertemplate_v1
    args: {name: $name-unused, coe: kubernetes, image: lab-ubuntu, flavor: m1.tiny, master_flavor: m1.tiny, cluster_distro: ubuntu, labels: {a: one}}
    edit: {labels: {b: two, ingress_password: hush}}
    differs: {An import leaves out what looks like a secret: [import]}
  cluster:
    type: containerinfra_cluster_v1
    args: {name: $name, cluster_template_id: "@template", node_count: 0, labels: {b: two}, merge_labels: true}
    edit: {node_count: 1}
    differs: {No read shows `merge_labels`: [import]}
  group:
    type: containerinfra_nodegroup_v1
    args: {name: extra, cluster_id: "@cluster", max_node_count: 3}
    edit: {node_count: 2, max_node_count: null}
    expect: {role: worker, max_node_count: 0}
data:
  found: {type: containerinfra_nodegroup_v1, args: {cluster_id: "@cluster", name: "@group.name"}, expect: {node_count: 2}}
