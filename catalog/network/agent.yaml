description: A Neutron agent on one host.
path: /agents
# An agent registers itself, so destroy leaves it.
operations: [read, update, list]
key: agent
list_key: agents
name: host
belongs_to: nobody
attributes:
  id: {type: string, access: read_only}
  agent_type: {access: read_only, filter: agent_type}
  availability_zone: {access: read_only, filter: availability_zone}
  binary: {access: read_only, filter: binary}
  configuration: {wire: configurations, access: read_only}
  created_at: {type: string, access: read_only}
  description: {type: string, access: update_only, default: "", clear: "", filter: description}
  last_heartbeat_at: {wire: heartbeat_timestamp, type: string, access: read_only}
  host: {access: read_only, filter: host}
  is_admin_state_up: {wire: admin_state_up, type: bool, access: update_only, filter: admin_state_up, refuses_null: true}
  is_alive: {wire: alive, type: bool, access: read_only, filter: alive}
  resources_synced: {type: bool, access: read_only}
  started_at: {type: string, access: read_only}
  topic: {access: read_only, filter: topic}
  ha_state: {access: read_only}
  ha_chassis_priority: {type: int, access: read_only}
go:
  data.openstack_networking_agent_v2:
    optional: [agent_id: {to: id, unread: true}, agent_type, alive, availability_zone, binary, description, host, topic]
    read_only:
      - admin_state_up
      - resources_synced
      - configurations: {type: map}
      - created_at: {time: go}
      - started_at: {time: go}
      - heartbeat_timestamp: {time: go}
