endpoint: {version: v2.0}
