# Why `polystack/openstack` differs from the schema of the Go provider 1.31. Lines may hold `*`.

Not served yet:
  - "* is missing"
