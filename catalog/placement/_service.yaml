endpoint: {catalog_types: [placement], microversion_name: placement}
