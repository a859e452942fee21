description: A project's DNS limits.
path: /limits
form: singleton
operations: [read]
attributes:
  max_page_limit: {type: int, access: read_only}
  max_recordset_name_length: {type: int, access: read_only}
  max_recordset_records: {type: int, access: read_only}
  max_zone_name_length: {type: int, access: read_only}
  max_zone_records: {type: int, access: read_only}
  max_zone_recordsets: {type: int, access: read_only}
  max_zones: {type: int, access: read_only}
  min_ttl: {type: int, access: read_only}
