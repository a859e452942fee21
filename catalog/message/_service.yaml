# Zaqar wants every client to name itself with a UUID. This one stands for the provider.
aliases: [messaging, zaqar]
endpoint: {catalog_types: [message, messaging], version: v2}
