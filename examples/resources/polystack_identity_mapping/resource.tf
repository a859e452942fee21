# Name users after an OpenID Connect claim
# By default, this needs an administrator.

resource "polystack_identity_mapping" "by_username" {
  id = "by_username"

  rules = [{
    remote = [{ type = "OIDC-preferred_username" }]
    local  = [{ user = { name = "{0}" } }]
  }]
}
