typed_name: polystack_identity_region
description: A region of the catalog.
verified: true
path: /regions
key: region
list_key: regions
name: id
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id:
    type: string
    access: create_only
    description: The region's name, such as `RegionTwo`. Unset, Keystone makes a UUID.
  parent_region_id:
    type: string
    filter: parent_region_id
    ref: identity/region
    starts_empty: true
    description: The region that it is a part of.
