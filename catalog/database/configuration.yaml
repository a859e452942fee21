description: Settings of a datastore, which instances can share.
path: /configurations
operations: [create, read, delete, list]
key: configuration
list_key: configurations
attributes:
  id: {type: string, access: read_only, description: The configuration group's id.}
  name: {type: string, required: true, description: The configuration group's name.}
  description: {type: string, description: A description in your own words.}
  datastore:
    type: object
    never_returned: true
    description: The database engine that it is for.
    fields:
      type: {type: string, description: "The engine, such as `mysql`."}
      version: {type: string, description: Its version.}
  values: {type: object, required: true, description: The settings by name.}
go:
  openstack_db_configuration_v1:
    timeouts: [create, delete]
    hook: database_configuration
    required:
      - name
      - description
      - datastore: {type: list, max: 1, required: [version, type]}
    optional:
      - configuration:
          type: list
          by_hook: true
          replaces: true
          description: A setting.
          required:
            - name: {by_hook: true, description: Its name.}
            - value: {by_hook: true, description: Its value.}
          optional:
            - string_type: {type: bool, by_hook: true, description: Send it as text although it looks like a number or a flag.}
    refused: no typed resource matches it
    import: database/configuration/{id}
