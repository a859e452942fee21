# An entry of clouds.yaml. With no arguments at all, OS_CLOUD or the OS_* variables apply.
provider "polystack" {
  cloud = "prod"
}

variable "application_credential_secret" {
  type      = string
  sensitive = true
}

# Or everything in the block.
provider "polystack" {
  alias       = "staging"
  region_name = "RegionOne"
  auth = {
    auth_url                      = "https://keystone.example.com/v3"
    application_credential_id     = "21dced0fd20347869b93710d2b98aae0"
    application_credential_secret = var.application_credential_secret
  }
}
