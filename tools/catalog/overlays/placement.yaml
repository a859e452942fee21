endpoint:
  version: null
  microversion_name: placement

anchors:
  - &provider {ref: placement/resource_provider}
  - &generation
    resource_provider_generation: {path: "/resource_providers/{resource_provider_id}", reply: generation}

every_type:
  belongs_to: nobody

types:
  allocation:
    form: singleton
    path: /allocations/{consumer_id}
    microversion: {minimum: "1.28"}
    update:
      fetch:
        consumer_generation: {path: "/allocations/{consumer_id}", reply: consumer_generation}
    update_style: configured
    required: [allocations, project_id, user_id]
    read_only: [consumer_generation]
    add:
      consumer_id: {type: string, place: path, access: create_only, required: true}
    since: {"1.38": [consumer_type]}
    attributes:
      allocations: {type: object, follows: ["*"]}

  allocation_candidate:
    form: singleton
    operations: [read]
    read: {query: {resources: "{resources}", required: "{required}", member_of: "{member_of}"}}
    drop: [allocations, mappings]
    add:
      allocation_requests: {access: read_only}
      resources: {type: string, place: path, required: true}
      required: {type: string, place: path}
      member_of: {type: string, place: path}
    since: {"1.17": [required], "1.21": [member_of]}

  resource_class:
    id: name
    operations: [create, read, delete, list]
    unique: [name]
    required: [name]

  resource_provider:
    client_id: true
    update_style: configured
    queue_under: [id]
    required: [name]
    settable: [name, parent_provider_id, aggregates]
    microversion: {preferred: "1.37"}
    drop: [usages]
    since: {"1.1": [aggregates], "1.14": [parent_provider_id]}
    attributes:
      root_provider_id: {follows: [parent_provider_id]}
      parent_provider_id: *provider
      aggregates:
        type: set
        items: string
        via:
          get: {path: "/resource_providers/{id}/aggregates", reply: aggregates}
          # Later microversions want the provider's generation as well.
          set: [{method: PUT, path: "/resource_providers/{id}/aggregates", body: "{value}", microversion: "1.1"}]

  resource_provider_allocation:
    id: consumer_id
    list_key: allocations
    attributes: {resource_provider_id: *provider}

  resource_provider_inventory:
    id: resource_class
    name: resource_class
    list_key: inventories
    microversion: {preferred: "1.26"}
    update:
      fetch: *generation
      body:
        resource_provider_generation: "{resource_provider_generation}"
        total: "{total}"
        reserved: "{reserved}"
        min_unit: "{min_unit}"
        max_unit: "{max_unit}"
        step_size: "{step_size}"
        allocation_ratio: "{allocation_ratio}"
    update_style: whole
    queue_under: [resource_provider_id]
    unique: [resource_class]
    required: [resource_class, total]
    create_only: [resource_class]
    read_only: [resource_provider_generation]
    attributes:
      step_size: {default: 1}
      max_unit: {default: 2147483647}
      min_unit: {default: 1}
      reserved: {default: 0}
      allocation_ratio: {default: 1}
      resource_class: {ref: placement/resource_class}
      resource_provider_id: *provider

  resource_provider_trait:
    form: singleton
    update: {fetch: *generation}
    queue_under: [resource_provider_id]
    required: [traits]
    read_only: [resource_provider_generation]
    attributes:
      resource_provider_id: *provider
      traits: {type: set, items: string}

  trait:
    id: name
    list_key: traits
    # Reading one answers with no body.
    operations: [create, delete, list]
    create: {method: PUT, path: "/traits/{name}", body: false}
    required: [name]
    attributes:
      name: {filter: null}

  usage:
    form: singleton
    operations: [read]
    read: {query: {project_id: "{project_id}", user_id: "{user_id}"}}
    drop: [consumer_count, consumer_type, resources]
    add:
      usages: {access: read_only}
      project_id: {type: string, place: path, required: true}
      user_id: {type: string, place: path}
