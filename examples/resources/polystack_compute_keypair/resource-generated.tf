# Let Nova make the pair
# The private key is then in the state, and whoever can read the state can use it.

resource "polystack_compute_keypair" "scratch" {
  name = "scratch"
}

output "private_key" {
  value     = polystack_compute_keypair.scratch.private_key
  sensitive = true
}
