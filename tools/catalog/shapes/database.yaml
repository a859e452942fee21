instance:
  string: [hostname]
  attributes:
    addresses: {fields: {address: string, type: string, network: string}}
    databases:
      fields: {name: {type: string, required: true}, character_set: string, collate: string}
    flavor: {type: object, noise: true}
    nics:
      fields: {network_id: string, subnet_id: string, ip_address: string, net-id: {type: string, noise: true}}
    users:
      fields:
        name: {type: string, required: true}
        password: {type: string, secret: true}
        host: string
        databases: {type: list, item_key: name}
    volume: {fields: {type: string}}
