"""Programs that build, check and release the provider."""
