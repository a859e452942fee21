# Gives [{ key = "gpu", value = "present", effect = "NoSchedule" }]
output "taints" {
  value = provider::polystack::kubernetes_taints([
    { key = "gpu", value = "present", effect = "NO_SCHEDULE" },
  ])
}
