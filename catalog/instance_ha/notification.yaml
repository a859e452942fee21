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
  id: {read: notification_uuid, type: string, access: read_only, description: Its id.}
  notification_uuid: {type: string, access: read_only}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, description: When it last changed.}
  type: {type: string, required: true, filter: type}
  hostname: {type: string, required: true, never_returned: true}
  status: {type: string, access: read_only, filter: status, description: Its present status.}
  generated_time: {type: string, required: true, compare: [time], format: time}
  # The failure's description.
  payload: {type: object, required: true}
  source_host_uuid: {type: string, access: read_only, filter: source_host_uuid}
  recovery_workflow_details: {type: list, access: read_only}
