description: A compute node, as Nova sees it.
path: /os-hypervisors
operations: [read, list]
key: hypervisor
list_key: hypervisors
microversion: {preferred: "2.88"}
list: {path: /os-hypervisors/detail}
attributes:
  id: {type: string, access: read_only}
  cpu_info: {access: read_only}
  host_ip: {access: read_only}
  hypervisor_type: {access: read_only}
  hypervisor_version: {access: read_only}
  name: {wire: hypervisor_hostname, type: string, access: read_only}
  service_details: {wire: service, type: map, access: read_only}
  servers: {type: list, access: read_only}
  state: {access: read_only}
  status: {type: string, access: read_only}
  uptime: {access: read_only}
  current_workload: {access: read_only}
  disk_available: {wire: disk_available_least, access: read_only}
  local_disk_used: {wire: local_gb_used, access: read_only}
  local_disk_size: {wire: local_gb, access: read_only}
  local_disk_free: {wire: free_disk_gb, access: read_only}
  memory_used: {wire: memory_mb_used, access: read_only}
  memory_size: {wire: memory_mb, access: read_only}
  memory_free: {wire: free_ram_mb, access: read_only}
  running_vms: {access: read_only}
  vcpus_used: {access: read_only}
  vcpus: {access: read_only}
go:
  data.openstack_compute_hypervisor_v2:
    microversion: "2.1"
    computed: [hostname: name]
    read_only:
      - host_ip
      - state
      - status
      - type: hypervisor_type
      - vcpus: {type: number}
      - memory: {to: memory_size, type: number}
      - disk: {to: local_disk_size, type: number}
