# Find a key pair by its name

data "polystack_compute_keypair" "deploy" {
  name = "deploy"
}

output "fingerprint" {
  value = data.polystack_compute_keypair.deploy.fingerprint
}
