aliases: [ha, masakari]
endpoint: {catalog_types: [instance-ha, ha], version: v1, microversion_name: instance-ha}
