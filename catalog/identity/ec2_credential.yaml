typed_name: polystack_identity_ec2_credential
description: An access key and secret for the S3 and EC2 APIs.
verified: true
path: /users/{user_id}/credentials/OS-EC2
operations: [create, read, delete, list]
key: credential
list_key: credentials
id: access
create: {body: "{fields}"}
use: [links]
attributes:
  id: {read: access, type: string, access: read_only, description: The ec2 credential's id.}
  user_id:
    type: string
    place: path
    access: create_only
    ref: identity/user
    defaults_to: current_user_id
    description: The user that it belongs to.
  project_id:
    wire: tenant_id
    type: string
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it gives access to.
  access: {type: string, access: read_only, description: The access key.}
  secret: {type: string, access: read_only, secret: true, description: The secret key.}
  trust_id: {type: string, access: read_only, description: The trust under which it was made.}
export: {on_request: true, parents: {user_id: "{current_user_id}"}}
go:
  openstack_identity_ec2_credential_v3:
    parents: {user_id: "{user_id}"}
    computed: [project_id, user_id]
    read_only: [access, secret, trust_id]
