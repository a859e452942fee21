access_rule:
  _: Lets a client mount a share.
  access_key: The client's secret, for `cephx`.
  access_level: Whether it may write.
  access_to: The client, such as a prefix or a user name.
  access_type: How the client is recognised.
  lock_deletion: Keep other users from deleting the rule.
  lock_reason: Why it is locked.
  lock_visibility: Hide the client and its key from other users.
  share_id: The share.
quota_class_set: The default share quotas of all projects.
quota_set: A project's share quotas.
resource_lock: Keeps a share or an access rule from being deleted or shown.
security_service: An LDAP, Kerberos or Active Directory service for shares.
share:
  _: A file system that many servers can mount.
  is_public: Whether all projects can see it.
  share_group_id: The group to put it in.
  share_network_id: The share network to serve it on.
  share_protocol: How it is mounted.
  share_type: The name or id of its share type.
  size: The size in GiB.
  snapshot_id: Fill it from this snapshot.
share_group: Shares that are snapshotted together.
share_group_snapshot: A snapshot of all shares in a group.
share_group_type: A kind of share group.
share_group_type_access: Lets a project use a private share group type.
share_network: The network on which share servers are made.
share_network_security_service: Adds a security service to a share network.
share_network_subnet: A share network's subnet in one availability zone.
share_replica: A copy of a share that is kept up to date.
share_snapshot: A share as it was at one moment.
share_transfer: An offer of a share to another project.
share_type: A kind of share, which chooses a backend and its features.
share_type_access: Lets a project use a private share type.
