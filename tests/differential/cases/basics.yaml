# The slice that `make test` runs: few objects, and none that the Go provider sleeps long for.
quick: true
resources:
  networking_network_v2:
    args: {name: $name, admin_state_up: true}
    edit: {name: $name-edited}
    draw: {description: [one, two], tags: [[a], [b, c]]}
    varies: [segmentation_id]
