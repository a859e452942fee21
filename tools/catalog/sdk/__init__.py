"""What openstacksdk and neutron-lib say of types. It drafts files, and the build never reads it."""
