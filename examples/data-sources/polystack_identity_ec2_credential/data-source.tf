# Read an EC2 credential by its id

variable "credential_id" {
  type = string
}

data "polystack_identity_ec2_credential" "s3" {
  id = var.credential_id
}
