oracle: false
resources:
  settings:
    type: db_configuration_v1
    args: {name: $name, description: one, datastore: [{type: mysql, version: "8.4"}]}
    import_id: null
