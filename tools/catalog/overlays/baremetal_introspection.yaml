types:
  # Its id is the node's. Nothing deletes the record of an introspection.
  introspection:
    operations: [create, read, list]
    create: {body: false}
    status: {attribute: state, ready: [finished], failed: [error], reason: error}
    timeout_minutes: 60
    settable: [id]
    attributes:
      id: {ref: baremetal/node}

  introspection_rule:
    create: {path: null}
    required: [actions]
    attributes:
      id: {required: false}
