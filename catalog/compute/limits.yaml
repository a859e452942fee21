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
