resources:
  instance:
    type: db_instance_v1
    args:
      name: $name
      flavor_id: "1"
      size: 1
      datastore: [{type: mysql, version: "8.4"}]
      network: [{uuid: $private}]
      database: [{name: first}]
      user: [{name: first, password: $name-one, databases: [first]}]
    differs: {An unset field of a block that no read shows stays null: [charset, collate, fixed_ip_v4, fixed_ip_v6, port, host]}
    import_id: null
  database: {type: db_database_v1, args: {instance_id: "@instance", name: second}}
  user: {type: db_user_v1, args: {instance_id: "@instance", name: second, password: $name-two, databases: ["@database.name"]}, import_id: null}
