# Keys for the object store's S3 API

resource "polystack_identity_ec2_credential" "s3" {}

output "s3_keys" {
  value     = { access_key = polystack_identity_ec2_credential.s3.access, secret_key = polystack_identity_ec2_credential.s3.secret }
  sensitive = true
}
