"""The Go provider as the oracle for `polystack/openstack`. See docs/testing.md."""
