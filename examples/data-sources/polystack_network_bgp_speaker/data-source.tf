# Find a BGP speaker by its name
# By default, this needs an administrator.

data "polystack_network_bgp_speaker" "cloud" {
  name = "cloud"
}

output "speaker_id" {
  value = data.polystack_network_bgp_speaker.cloud.id
}
