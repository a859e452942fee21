aliases: [ironic-inspector]
endpoint: {catalog_types: [baremetal-introspection], version: v1}
