description: A kind of QoS rule that the cloud supports.
path: /qos/rule-types
operations: [read, list]
key: rule_type
list_key: rule_types
id: type
attributes:
  id: {read: type, type: string, access: read_only}
  type: {access: read_only, filter: type}
  drivers: {type: list, access: read_only}
  all_rules: {type: bool, access: read_only, never_returned: true, filter: all_rules}
  all_supported: {type: bool, access: read_only, never_returned: true, filter: all_supported}
