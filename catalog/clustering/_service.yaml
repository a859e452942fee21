aliases: [cluster, resource_cluster, senlin]
endpoint: {catalog_types: [clustering, resource-cluster, cluster], version: v1, microversion_name: clustering}
