data "polystack_auth_scope" "me" {}

# The start of a cloud controller's configuration.
output "cloud_conf" {
  value = <<-END
    [Global]
    auth-url=${data.polystack_auth_scope.me.auth_url}
    region=${data.polystack_auth_scope.me.region_name}
  END
}

output "has_load_balancers" {
  value = contains(keys(data.polystack_auth_scope.me.endpoints), "load-balancer")
}
