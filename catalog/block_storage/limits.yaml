description: A project's block storage limits, and how much it uses.
path: /limits
form: singleton
operations: [read]
key: limits
microversion: {preferred: "3.39"}
quotas:
  volumes: {limit: absolute.maxTotalVolumes, used: absolute.totalVolumesUsed}
  gigabytes: {limit: absolute.maxTotalVolumeGigabytes, used: absolute.totalGigabytesUsed}
  snapshots: {limit: absolute.maxTotalSnapshots, used: absolute.totalSnapshotsUsed}
  backups: {limit: absolute.maxTotalBackups, used: absolute.totalBackupsUsed}
  backup_gigabytes: {limit: absolute.maxTotalBackupGigabytes, used: absolute.totalBackupGigabytesUsed}
attributes:
  id: {type: string, access: read_only}
  absolute: {type: object, access: read_only}
  rate: {type: list, access: read_only}
