description: What Keystone knows of a token.
path: /auth/tokens
operations: []
key: token
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  subject_token: {wire: x-subject-token, place: header, access: read_only, secret: true}
  audit_ids: {type: list, access: read_only}
  catalog: {type: list, access: read_only}
  expires_at: {type: string, access: read_only}
  issued_at: {type: string, access: read_only}
  methods: {type: list, access: read_only}
  user: {type: map, access: read_only}
  project: {type: map, access: read_only}
  domain: {type: map, access: read_only}
  is_domain: {type: bool, access: read_only}
  system: {type: map, access: read_only}
  roles: {type: list, access: read_only}
