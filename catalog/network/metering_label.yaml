typed_name: polystack_network_metering_label
description: A counter of routers' traffic.
verified: true
path: /metering/metering-labels
operations: [create, read, delete, list]
key: metering_label
list_key: metering_labels
use: [project]
attributes:
  id: {type: string, access: read_only, description: The metering label's id.}
  description:
    type: string
    access: create_only
    default: ""
    clear: ""
    filter: description
    max_length: 255
    description: A description in your own words.
  name:
    type: string
    access: create_only
    default: ""
    filter: name
    max_length: 255
    description: The metering label's name.
  is_shared:
    wire: shared
    type: bool
    access: create_only
    default: false
    filter: shared
    description: Count the routers of all projects.
