typed_name: polystack_dns_blacklist
description: A pattern of zone names that users may not create.
verified: true
path: /blacklists
list_key: blacklists
name: pattern
update: {method: PATCH}
unique: [pattern]
belongs_to: nobody
use: [description, timestamps]
attributes:
  id: {type: string, access: read_only, description: The blacklist's id.}
  pattern:
    type: string
    required: true
    filter: pattern
    refuses_null: true
    description: A regular expression for the forbidden names.
  links: {access: read_only, noise: true}
