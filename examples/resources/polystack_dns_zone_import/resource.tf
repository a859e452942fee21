# Create a zone from a zone file
# Destroying the resource removes the record of the import, and leaves the zone.

resource "polystack_dns_zone_import" "moved" {
  zone_file = <<-EOT
    $ORIGIN moved.example.
    @   3600 IN SOA ns1.example.net. hostmaster.moved.example. 1 3600 600 86400 3600
    @   3600 IN NS  ns1.example.net.
    www 3600 IN A   192.0.2.10
  EOT
}
