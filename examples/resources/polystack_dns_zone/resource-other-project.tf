# A zone for another project
#
# This needs an administrator. Its record sets need the same `project_id`. To take over such a zone, use `adopt_existing`,
# since an import finds only the signed-in project's.

variable "partner_project_id" {
  type = string
}

resource "polystack_dns_zone" "partner" {
  project_id = var.partner_project_id
  name       = "partner.example.net."
  email      = "hostmaster@example.net"
}
