endpoint: {version: v1.0, project_in_url: true}

types:
  database:
    key: null
    create: {body: {databases: ["{fields}"]}}
    required: [name]
    never_returned: [character_set, collate]

  instance:
    status: {ready: [ACTIVE, HEALTHY], failed: [ERROR], reason: fault.message}
    timeout_minutes: 60
    read_only: [hostname, flavor]
    required: [name]
    add:
      flavor_id:
        wire: flavorRef
        read: flavor.id
        type: string
        required: true
        ref: database/flavor
        via: {inline_on_create: true, set: [{path: "$path/{id}/action", body: {resize: {flavorRef: "{value}"}}}]}
      availability_zone: {type: string, access: create_only, never_returned: true}
      nics: {type: list, access: create_only, never_returned: true}
      databases: {type: list, item_key: name, access: create_only, never_returned: true}
      users: {type: list, access: create_only, never_returned: true, secret: true}
      addresses: {type: list, access: read_only}
      # The root password, where the cloud makes one on create.
      password: {type: string, access: read_only, secret: true}
    attributes:
      datastore: {type: object}
      volume:
        type: object
        fields: {size: {type: int}}
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/action", body: {resize: {volume: {size: "{value.size}"}}}}]

  user:
    key: null
    create: {body: {users: ["{fields}"]}}
    required: [name, password]
    never_returned: [password]
    add:
      host: {type: string, default: "%"}
    attributes:
      databases: {type: set, item_key: name}
