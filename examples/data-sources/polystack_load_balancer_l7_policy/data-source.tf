# Find an L7 policy by its name

data "polystack_load_balancer_l7_policy" "to_https" {
  name = "to-https"
}

output "policy_id" {
  value = data.polystack_load_balancer_l7_policy.to_https.id
}
