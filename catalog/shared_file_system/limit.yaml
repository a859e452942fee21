description: A project's share limits, and how much it uses.
path: /limits
form: singleton
operations: [read]
key: limits.absolute
attributes:
  maxTotalReplicaGigabytes: {type: int, access: read_only}
  maxTotalShares: {type: int, access: read_only}
  maxTotalShareGigabytes: {type: int, access: read_only}
  maxTotalShareNetworks: {type: int, access: read_only}
  maxTotalShareSnapshots: {type: int, access: read_only}
  maxTotalShareReplicas: {type: int, access: read_only}
  maxTotalSnapshotGigabytes: {type: int, access: read_only}
  totalReplicaGigabytesUsed: {type: int, access: read_only}
  totalShareGigabytesUsed: {type: int, access: read_only}
  totalSharesUsed: {type: int, access: read_only}
  totalShareNetworksUsed: {type: int, access: read_only}
  totalShareSnapshotsUsed: {type: int, access: read_only}
  totalSnapshotGigabytesUsed: {type: int, access: read_only}
  totalShareReplicasUsed: {type: int, access: read_only}
