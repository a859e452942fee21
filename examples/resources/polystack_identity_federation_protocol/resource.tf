# Sign in with OpenID Connect
# By default, this needs an administrator.

resource "polystack_identity_domain" "university" {
  name = "university"
}

resource "polystack_identity_provider" "university" {
  id         = "university"
  domain_id  = polystack_identity_domain.university.id
  remote_ids = ["https://login.example.com/realms/university"]
  is_enabled = true
}

resource "polystack_identity_mapping" "students" {
  id = "students"

  rules = [{
    remote = [{ type = "OIDC-preferred_username" }]
    local  = [{ user = { name = "{0}" } }]
  }]
}

resource "polystack_identity_federation_protocol" "openid" {
  id         = "openid"
  idp_id     = polystack_identity_provider.university.id
  mapping_id = polystack_identity_mapping.students.id
}
