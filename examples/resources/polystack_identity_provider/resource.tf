# Trust a company's single sign-on
# By default, this needs an administrator.

resource "polystack_identity_domain" "company" {
  name = "company"
}

resource "polystack_identity_provider" "company" {
  id         = "company"
  domain_id  = polystack_identity_domain.company.id
  remote_ids = ["https://login.example.com/realms/company"]
  is_enabled = true
}
