# Stop if the project has no room for the servers

variable "servers" {
  type    = number
  default = 3
}

data "polystack_limits" "project" {
  lifecycle {
    postcondition {
      condition     = coalesce(self.compute["instances"].limit, var.servers) >= var.servers
      error_message = "The project's quota of servers is too small."
    }
  }
}

output "free_gigabytes" {
  value = data.polystack_limits.project.block_storage["gigabytes"].available
}
