# Cyborg wraps lists, but not single objects.
aliases: [cyborg]
endpoint: {catalog_types: [accelerator], version: v2, microversion_name: accelerator}
