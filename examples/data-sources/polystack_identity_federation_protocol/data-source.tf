# Find a federation protocol by its id
# By default, this needs an administrator.

variable "idp_id" {
  type = string
}

data "polystack_identity_federation_protocol" "openid" {
  idp_id = var.idp_id
  id     = "openid"
}
