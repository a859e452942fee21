description: A server's use of CPU, memory, disks and network.
path: /servers/{server_id}/diagnostics
form: singleton
operations: [read]
microversion: {preferred: "2.48"}
attributes:
  has_config_drive: {wire: config_drive, access: read_only}
  state: {access: read_only}
  driver: {access: read_only}
  hypervisor: {access: read_only}
  hypervisor_os: {access: read_only}
  uptime: {access: read_only}
  num_cpus: {access: read_only}
  num_disks: {access: read_only}
  num_nics: {access: read_only}
  memory_details: {access: read_only}
  cpu_details: {access: read_only}
  disk_details: {access: read_only}
  nic_details: {access: read_only}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
