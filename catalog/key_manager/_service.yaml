# Barbican lists its microversions only to a client that already sends one.
aliases: [barbican]
endpoint: {catalog_types: [key-manager], version: v1}
