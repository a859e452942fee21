aliases: [infra_optim, watcher]
endpoint: {catalog_types: [resource-optimization, infra-optim], version: v1, microversion_name: infra-optim}
