# Read the addresses of a name

data "polystack_dns_zone" "blog" {
  name = "blog.example."
}

data "polystack_dns_recordset" "www" {
  zone_id = data.polystack_dns_zone.blog.id
  name    = "www.blog.example."
  type    = "A"
}

output "addresses" {
  value = data.polystack_dns_recordset.www.records
}
