# Mistral wraps lists, but not single objects.
aliases: [mistral]
endpoint: {catalog_types: [workflow, workflowv2], version: v2}
