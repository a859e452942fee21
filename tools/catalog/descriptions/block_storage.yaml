attachment: Cinder's own record of a volume's connection. To attach a volume to a server, use the compute service's volume attachment.
backup:
  _: A copy of a volume in backup storage.
  container: The container or folder of the backup store to write to.
  force: Back up a volume that is attached.
  is_incremental: Store only what changed since the last backup.
  size: The size in GiB.
  snapshot_id: Back up this snapshot of the volume.
  volume_id: The volume to back up.
consistency_group: Volumes that are snapshotted together. Groups have superseded it.
consistency_group_snapshot: A snapshot of all volumes in a consistency group.
default_type: The volume type that a project's volumes get when they name none.
group: Volumes that are managed and snapshotted together.
group_snapshot: A snapshot of all volumes in a group.
group_type: A kind of volume group.
qos_association: Applies QoS specifications to a volume type.
qos_spec: Limits on throughput and operations, for volume types.
quota_class_set: The default block storage quotas of all projects.
quota_set: A project's block storage quotas.
snapshot:
  _: A volume as it was at one moment.
  is_forced: Take the snapshot although the volume is attached.
  size: The size in GiB.
  volume_id: The volume to take it of.
transfer: An offer of a volume to another project.
type:
  _: A kind of volume, which chooses a backend and its features.
  extra_specs: What the scheduler and the driver are to do for such volumes.
  is_public: Whether all projects may use it.
type_access: Lets a project use a private volume type.
type_encryption: Makes a volume type's volumes encrypted.
volume:
  _: A block device that outlives servers.
  attachments: Where it is attached.
  backup_id: Restore this backup into it.
  consistency_group_id: The consistency group to put it in.
  group_id: The group to put it in.
  image_id: Fill it from this image.
  is_bootable: Whether a server may boot from it.
  is_encrypted: Whether its type encrypts it.
  is_multiattach: Whether several servers may attach it at once.
  scheduler_hints: Where to place it, relative to other volumes or a server.
  size: The size in GiB. It can only grow.
  snapshot_id: Fill it from this snapshot.
  source_volume_id: Clone this volume.
  volume_type: The name or id of its volume type.
