ephemeral "polystack_token" "this" {}

# Any provider that takes a Keystone token will do. This one trades it for another project's.
provider "polystack" {
  alias = "other_project"
  auth = {
    auth_url     = ephemeral.polystack_token.this.auth_url
    token        = ephemeral.polystack_token.this.token
    project_name = "other"
  }
}
