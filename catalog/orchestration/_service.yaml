aliases: [heat]
endpoint: {catalog_types: [orchestration], version: v1, project_in_url: true}
