# Let users go on to a partner's cloud
# By default, this needs an administrator.

locals {
  partner = "https://keystone.example.net"
}

resource "polystack_identity_service_provider" "partner" {
  id         = "partner"
  auth_url   = "${local.partner}/v3/OS-FEDERATION/identity_providers/us/protocols/saml2/auth"
  sp_url     = "${local.partner}/Shibboleth.sso/SAML2/ECP"
  is_enabled = true
}
