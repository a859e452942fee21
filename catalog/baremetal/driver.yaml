description: A hardware type that nodes can have.
path: /drivers
operations: [read, list]
list_key: drivers
id: name
microversion: {preferred: "1.86"}
attributes:
  id: {read: name, type: string, access: read_only}
  hosts: {type: list, access: read_only}
  links: {type: list, access: read_only}
  name: {type: string, access: read_only}
  properties: {type: list, access: read_only}
  type: {access: read_only, filter: type}
  default_bios_interface: {access: read_only}
  default_boot_interface: {access: read_only}
  default_console_interface: {access: read_only}
  default_deploy_interface: {access: read_only}
  default_firmware_interface: {access: read_only}
  default_inspect_interface: {access: read_only}
  default_management_interface: {access: read_only}
  default_network_interface: {access: read_only}
  default_power_interface: {access: read_only}
  default_raid_interface: {access: read_only}
  default_rescue_interface: {access: read_only}
  default_storage_interface: {access: read_only}
  default_vendor_interface: {access: read_only}
  enabled_bios_interfaces: {access: read_only}
  enabled_boot_interfaces: {access: read_only}
  enabled_console_interfaces: {access: read_only}
  enabled_deploy_interfaces: {access: read_only}
  enabled_firmware_interfaces: {access: read_only}
  enabled_inspect_interfaces: {access: read_only}
  enabled_management_interfaces: {access: read_only}
  enabled_network_interfaces: {access: read_only}
  enabled_power_interfaces: {access: read_only}
  enabled_raid_interfaces: {access: read_only}
  enabled_rescue_interfaces: {access: read_only}
  enabled_storage_interfaces: {access: read_only}
  enabled_vendor_interfaces: {access: read_only}
