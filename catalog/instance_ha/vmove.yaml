description: The move of one server off a failed host.
aliases: [v_move]
path: /notifications/{notification_id}/vmoves
operations: [read, list]
key: vmove
list_key: vmoves
id: uuid
microversion: {minimum: "1.3"}
attributes:
  # `id` is a row number, which no URL takes.
  id: {read: uuid, type: string, access: read_only}
  uuid: {type: string, access: read_only}
  notification_id: {type: string, place: path, access: create_only, required: true, ref: instance_ha/notification}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  server_id: {wire: instance_uuid, type: string, access: read_only, ref: compute/server}
  server_name: {wire: instance_name, access: read_only}
  source_host: {access: read_only}
  dest_host: {access: read_only}
  start_time: {access: read_only}
  end_time: {access: read_only}
  status: {type: string, access: read_only, filter: status}
  type: {access: read_only, filter: type}
  message: {access: read_only}
