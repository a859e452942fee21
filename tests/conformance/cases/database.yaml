defaults: {account: member}

flavor: {find: {name: m1.small}}
instance:
  create:
    name: "${unique}"
    flavor_id: 1
    volume: {size: "1"}
    datastore: {type: mysql, version: "8.4"}
    region: RegionOne
    databases: [first]
  update: {name: "${unique}-2", flavor_id: "${flavor}", volume: {size: 2}}
  drift: {name: "${unique}-3"}
  cannot_clear:
    A volume can only grow: [volume]
  cannot_update:
    The lab's guests take no settings: [configuration_id]
database:
  create: {instance_id: "${instance}", name: second, character_set: utf8, collate: utf8_general_ci}
user:
  after: [database]
  create: {instance_id: "${instance}", name: app, databases: [first]}
  secrets: {password: "${UNIQUE}_FIRST"}
  update: {password: "${UNIQUE}_SECOND", databases: [second]}
namesake:
  type: user
  after: [user]
  create: {instance_id: "${instance}", name: app, host: 192.0.2.7}
  secrets: {password: "${UNIQUE}_FIRST"}
  update: {password: "${UNIQUE}_SECOND", databases: [first]}
