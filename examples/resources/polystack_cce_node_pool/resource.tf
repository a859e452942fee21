variable "kms_key_id" {
  type = string
}

resource "polystack_cce_node_pool" "batch" {
  cluster = "production"
  name    = "batch"
  network = "nodes"
  flavor  = "s3.large.2"
  os      = "EulerOS 2.9"
  ssh_key = "operators"

  root_volume_cmk_id = var.kms_key_id
  data_volumes       = [{ volumetype = "SSD", size = 200, encrypted = true, cmk_id = var.kms_key_id }]

  initial_node_count  = 2
  autoscaling_enabled = true
  min_node_count      = 1
  max_node_count      = 10

  k8s_tags = { "example.com/workload" = "batch" }
  taints   = [{ key = "example.com/workload", value = "batch", effect = "NoSchedule" }]
  tags     = { team = "data" }

  postinstall_script = <<-SCRIPT
    #!/bin/sh
    sysctl -w vm.max_map_count=262144
  SCRIPT
}

# On Huawei Cloud, a password that reaches neither plan nor state.
variable "node_password" {
  type      = string
  ephemeral = true
}

resource "polystack_cce_node_pool" "edge" {
  cluster = "production"
  name    = "edge"
  flavor  = "c7.large.2"
  os      = "Huawei Cloud EulerOS 2.0"

  password_wo         = var.node_password
  password_wo_version = 1

  initial_node_count = 1
  public_ip          = { ip_type = "5_bgp", bandwidth_size = 5, charge_mode = "traffic" }
  annotations        = { "example.com/owner" = "platform" }
}
