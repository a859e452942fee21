typed_name: polystack_instance_ha_notification
description: Tells Masakari of a failure, which starts a recovery.
verified: true
path: /notifications
operations: [create, read, list]
key: notification
list_key: notifications
id: notification_uuid
# Until the recovery ends, its host and segment can be neither changed nor deleted. One in `error` is tried again.
status: {ready: [finished, ignored], failed: [failed]}
attributes:
  id: {read: notification_uuid, type: string, access: read_only, description: The notification's id.}
  notification_uuid: {type: string, access: read_only, description: The same as `id`.}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  type:
    type: string
    required: true
    filter: type
    description: What has failed, which is `VM`, `PROCESS` or `COMPUTE_HOST`.
  hostname: {type: string, required: true, never_returned: true, description: The host on which it failed.}
  status:
    type: string
    access: read_only
    filter: status
    description: The notification's status, such as `finished`, `ignored` or `failed`.
  generated_time: {type: string, required: true, compare: [time], format: time, description: When it failed.}
  # The failure's description.
  payload: {type: object, required: true, description: "The details of the event, whose keys depend on `type`."}
  source_host_uuid:
    type: string
    access: read_only
    filter: source_host_uuid
    description: Masakari's id for that host.
  recovery_workflow_details:
    type: list
    access: read_only
    description: The steps of the recovery, and how far each has got.
