# Machines that are ready for kubeadm or Kubespray.

data "polystack_auth_scope" "current" {}

# What the cloud controller signs in with.
resource "polystack_identity_application_credential" "controller" {
  name = "${var.name}-cloud-controller"
}

resource "polystack_compute_keypair" "admin" {
  name       = var.name
  public_key = var.ssh_public_key
}

locals {
  node_files = [
    { path = "/etc/modules-load.d/kubernetes.conf", content = "overlay\nbr_netfilter\n" },
    { path = "/etc/sysctl.d/kubernetes.conf", content = "net.ipv4.ip_forward = 1\n" },
  ]
  cloud_conf = {
    path        = "/etc/kubernetes/cloud.conf"
    permissions = "0600"
    content     = <<-EOT
      [Global]
      auth-url = ${data.polystack_auth_scope.current.auth_url}
      application-credential-id = ${polystack_identity_application_credential.controller.id}
      application-credential-secret = ${polystack_identity_application_credential.controller.secret}
    EOT
  }
  cloud_config = { runcmd = ["systemctl restart systemd-modules-load systemd-sysctl"] }
}

# A port of its own keeps a node's address when its server is replaced.
resource "polystack_network_port" "node" {
  for_each           = toset(concat(keys(var.control_planes), keys(var.workers)))
  name               = "${var.name}-${each.key}"
  network_id         = polystack_network.nodes.id
  fixed_ips          = [{ subnet_id = polystack_network_subnet.nodes.id }]
  security_group_ids = [polystack_network_security_group.nodes.id]

  # cloud-init needs the way to the metadata service from its first second.
  depends_on = [polystack_network_router_interface.nodes, polystack_network_security_group_rule.open]
}

resource "polystack_block_storage_volume" "root" {
  for_each   = var.control_planes
  name       = "${var.name}-${each.key}"
  image_name = var.image
  size       = each.value.volume_size

  lifecycle {
    ignore_changes = [image_name] # a newer image is for new nodes
  }
}

resource "polystack_compute_server_group" "control_plane" {
  name   = "${var.name}-control-plane"
  policy = "soft-anti-affinity"
}

resource "polystack_compute_server" "control_plane" {
  for_each        = var.control_planes
  name            = "${var.name}-${each.key}"
  flavor_name     = each.value.flavor
  key_name        = polystack_compute_keypair.admin.name
  networks        = [{ port_id = polystack_network_port.node[each.key].id }]
  scheduler_hints = { group = polystack_compute_server_group.control_plane.id }
  block_device_mapping = [{
    uuid             = polystack_block_storage_volume.root[each.key].id
    source_type      = "volume"
    destination_type = "volume"
    boot_index       = 0
  }]
  user_data = "#cloud-config\n${yamlencode(merge(local.cloud_config, { write_files = concat(local.node_files, [local.cloud_conf]) }))}"

  lifecycle {
    ignore_changes = [user_data] # a new credential must not replace etcd
  }
}

resource "polystack_compute_server" "worker" {
  for_each                = var.workers
  name                    = "${var.name}-${each.key}"
  flavor_name             = each.value.flavor
  image_name              = coalesce(each.value.image, var.image)
  rebuild_on_image_change = true
  desired_status          = each.value.status
  key_name                = polystack_compute_keypair.admin.name
  networks                = [{ port_id = polystack_network_port.node[each.key].id }]
  user_data               = "#cloud-config\n${yamlencode(merge(local.cloud_config, { write_files = local.node_files }))}"
}

output "nodes" {
  description = "Each node's address, for an inventory."
  value = {
    for name, server in merge(polystack_compute_server.control_plane, polystack_compute_server.worker) :
    name => server.primary_ipv4
  }
}
