"""The six laws, tried on every typed resource. See docs/testing.md."""
