typed_name: polystack_compute_keypair
description: An SSH public key to put on new servers.
verified: true
path: /os-keypairs
operations: [create, read, delete, list]
key: keypair
list_key: keypairs
id: name
microversion: {preferred: "2.10"}
read: {query: {user_id: "{user_id}"}}
delete: {query: {user_id: "{user_id}"}}
list: {query: {user_id: "{user_id}"}}
list_item_key: keypair
unique: [name]
belongs_to: user
known_on_create: [type]
attributes:
  id: {read: name, type: string, access: read_only, description: The key pair's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  is_deleted: {wire: deleted, type: bool, access: read_only, noise: true}
  fingerprint: {type: string, access: read_only, description: The public key's fingerprint.}
  name:
    type: string
    required: true
    max_length: 255
    format: key_name
    values_since: {"*.*": "2.92", "*@*": "2.92"}
    description: The name that servers give as `key_name`. It is unique for each user. One with `.` or `@` needs microversion 2.92.
    checks:
      - when: {name: ["*.*", "*@*"], public_key: null}
        message: Nova makes no key for a name with `.` or `@`. Give `public_key`, or choose another name.
  private_key: {type: string, access: read_only, secret: true, description: "The private key, if Nova made the pair."}
  public_key:
    type: string
    compare: [trim]
    description: The public key, as in `authorized_keys`.
    format: public_key
  type:
    type: string
    default: ssh
    since: "2.2"
    values: [ssh, x509]
    only_values: true
    description: The kind of key.
  user_id: {type: string, filter: user_id, ref: identity/user, since: "2.10", description: The user that it belongs to.}
export: {usual: {user_id: "{current_user_id}"}}
go:
  openstack_compute_keypair_v2:
    required: [name]
    optional: [value_specs]
    computed: [public_key, user_id: {unread: true}]
    read_only: [private_key, fingerprint]
    parents: {user_id: "{user_id}"}
    secrets: [private_key]
  data.openstack_compute_keypair_v2:
    required: [name]
    computed: [user_id]
    read_only: [fingerprint, public_key]
