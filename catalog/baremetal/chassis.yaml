typed_name: polystack_baremetal_chassis
description: A group of bare metal nodes.
verified: true
path: /chassis
list_key: chassis
id: uuid
microversion: {preferred: "1.8"}
update: {method: PATCH}
list: {path: /chassis/detail}
update_style: json_patch
client_id: true
belongs_to: nobody
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The chassis's id.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  nodes: {type: list, access: read_only, noise: true}
