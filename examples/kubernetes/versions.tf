terraform {
  required_providers {
    polystack = {
      source = "polystack/polystack"
    }
  }
}

# Signs in to the cloud that OS_CLOUD names.
provider "polystack" {}
