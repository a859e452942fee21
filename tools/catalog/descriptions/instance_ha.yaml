host: A compute host in a failover segment.
notification: Tells Masakari of a failure, which starts a recovery.
segment: Compute hosts among which servers are recovered.
