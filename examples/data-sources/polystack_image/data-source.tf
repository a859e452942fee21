# Find the newest image of a name

data "polystack_image" "ubuntu" {
  name        = "ubuntu-24.04"
  most_recent = true
}

output "image_id" {
  value = data.polystack_image.ubuntu.id
}
