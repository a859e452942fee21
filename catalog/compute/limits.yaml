description: A project's compute limits, and how much it uses.
path: /limits
form: singleton
operations: [read]
key: limits
quotas:
  instances: {limit: absolute.maxTotalInstances, used: absolute.totalInstancesUsed}
  cores: {limit: absolute.maxTotalCores, used: absolute.totalCoresUsed}
  ram: {limit: absolute.maxTotalRAMSize, used: absolute.totalRAMUsed}
  server_groups: {limit: absolute.maxServerGroups, used: absolute.totalServerGroupsUsed}
attributes:
  id: {type: string, access: read_only}
  absolute: {type: object, access: read_only}
  rate: {type: list, access: read_only}
go:
  data.openstack_compute_limits_v2:
    id: "{project_id}/{region}"
    hook: limits
    required: [project_id: {by_hook: true, description: The project whose limits to show.}]
    read_only:
      - max_total_cores: {to: of_project.maxTotalCores, type: number}
      - max_image_meta: {to: of_project.maxImageMeta, type: number}
      - max_server_meta: {to: of_project.maxServerMeta, type: number}
      - max_personality: {to: of_project.maxPersonality, type: number}
      - max_personality_size: {to: of_project.maxPersonalitySize, type: number}
      - max_total_keypairs: {to: of_project.maxTotalKeypairs, type: number}
      - max_security_groups: {to: of_project.maxSecurityGroups, type: number}
      - max_security_group_rules: {to: of_project.maxSecurityGroupRules, type: number}
      - max_server_groups: {to: of_project.maxServerGroups, type: number}
      - max_server_group_members: {to: of_project.maxServerGroupMembers, type: number}
      - max_total_floating_ips: {to: of_project.maxTotalFloatingIps, type: number}
      - max_total_instances: {to: of_project.maxTotalInstances, type: number}
      - max_total_ram_size: {to: of_project.maxTotalRAMSize, type: number}
      - total_cores_used: {to: of_project.totalCoresUsed, type: number}
      - total_instances_used: {to: of_project.totalInstancesUsed, type: number}
      - total_floating_ips_used: {to: of_project.totalFloatingIpsUsed, type: number}
      - total_ram_used: {to: of_project.totalRAMUsed, type: number}
      - total_security_groups_used: {to: of_project.totalSecurityGroupsUsed, type: number}
      - total_server_groups_used: {to: of_project.totalServerGroupsUsed, type: number}
