typed_name: polystack_dns_tld
description: A top-level domain under which zones may be created.
verified: true
path: /tlds
list_key: tlds
update: {method: PATCH}
unique: [name]
belongs_to: nobody
use: [description, timestamps, links]
attributes:
  id: {type: string, access: read_only, description: The tld's id.}
  name:
    type: string
    required: true
    filter: name
    refuses_null: true
    description: The top-level domain, without a dot, such as `org`.
