endpoint: {version: v1.0, project_in_url: true}

types:
  database:
    key: null
    create: {body: {databases: ["{fields}"]}}
    required: [name]
    never_returned: [character_set, collate]
    attributes:
      character_set: {type: string}
      collate: {type: string}

  instance:
    status: {ready: [ACTIVE, HEALTHY, RESTART_REQUIRED], failed: [ERROR], reason: fault.message}
    timeout_minutes: 60
    read_only: [hostname, flavor]
    create_only: [datastore, region]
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
      flavor: {follows: [flavor_id]}
      datastore: {type: object, fields: {type: {type: string}, version: {type: string}, version_number: {type: string, access: read_only}}}
      region: {create_wire: region_name, aliases: [region_name], type: string}
      volume:
        type: object
        fields: {size: {type: int}, used: {type: number, access: read_only}}
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/action", body: {resize: {volume: {size: "{value.size}"}}}}]

  user:
    operations: [create, update, delete, list]
    key: null
    # A bare name means the user of that name at the host `%`, who may be another.
    id: "{name}@{host}"
    create: {body: {users: ["{fields}"]}}
    update: {body: {user: "{fields}"}}
    create_only: [name, host]
    required: [name, password]
    never_returned: [password]
    add:
      host: {type: string, default: "%"}
    attributes:
      id: {read: null}
      password: {type: string}
      databases:
        type: set
        item_key: name
        via:
          inline_on_create: true
          add: {method: PUT, path: "$path/{id}/databases", body: {databases: "{items}"}}
          remove: {method: DELETE, path: "$path/{id}/databases/{item.name}", body: false}
