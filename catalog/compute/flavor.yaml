typed_name: polystack_compute_flavor
description: A size of server.
verified: true
path: /flavors
key: flavor
list_key: flavors
# From 2.75, no swap reads as 0 and not as "".
microversion: {preferred: "2.75"}
update: {since: "2.55"}
list: {path: /flavors/detail, query: {is_public: None}}
list_matches_read: true
unique: [name]
belongs_to: nobody
attributes:
  id: {type: string, access: create_only, description: "The flavor's id. Unset, Nova makes a UUID."}
  name: {type: string, access: create_only, required: true, max_length: 255, description: The flavor's name.}
  description: {type: string, since: "2.55", starts_empty: true, description: A description in your own words.}
  disk:
    type: int
    access: create_only
    required: true
    range: [0, 2147483647]
    description: The root disk in GiB. With 0, servers are meant to boot from a volume.
  is_public:
    wire: os-flavor-access:is_public
    type: bool
    access: create_only
    default: true
    description: Whether all projects may use it.
  ram: {type: int, access: create_only, required: true, range: [1, 2147483647], description: Memory in MiB.}
  vcpus:
    type: int
    access: create_only
    required: true
    range: [1, 2147483647]
    description: The number of virtual CPUs.
  swap:
    type: int
    access: create_only
    default: 0
    synonyms: [[0, ""]]
    range: [0, 2147483647]
    description: Swap space in MiB.
  ephemeral:
    wire: OS-FLV-EXT-DATA:ephemeral
    type: int
    access: create_only
    default: 0
    range: [0, 2147483647]
    description: A second, local disk in GiB.
  is_disabled:
    wire: "OS-FLV-DISABLED:disabled"
    type: bool
    access: read_only
    description: Whether new servers are barred from using it.
  rxtx_factor:
    type: number
    access: create_only
    default: 1
    removed_in: "2.102"
    range: [0, null]
    description: A bandwidth factor that only Xen used.
  extra_specs:
    type: map
    items: string
    starts_empty: true
    description: Settings for the scheduler and the hypervisor, such as `hw:cpu_policy`.
    via:
      set: [{path: "/flavors/{id}/os-extra_specs", body: {extra_specs: "{value}"}}]
      remove: {method: DELETE, path: "/flavors/{id}/os-extra_specs/{item}"}
go:
  openstack_compute_flavor_v2:
    required: [name, ram, vcpus, disk: {keeps_zero: true}]
    optional: [description, swap, rx_tx_factor: {to: rxtx_factor, default: 1}, is_public, ephemeral]
    computed: [flavor_id: id, extra_specs]
  data.openstack_compute_flavor_v2:
    optional:
      - flavor_id: id
      - name
      - description
      - min_ram: {to: ram, matches: at_least}
      - ram
      - vcpus
      - min_disk: {to: disk, matches: at_least}
      - disk: {keeps_zero: true}
      - swap: {keeps_zero: true}
      - rx_tx_factor: rxtx_factor
      - is_public
    read_only: [extra_specs]
