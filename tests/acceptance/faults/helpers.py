"""What the fault scenarios share."""

from tests.harness import Run, Workspace, block

TEMPLATE = "polystack_coe_cluster_template"


def template(label: str, name: str, **more: object) -> str:
    needed = {"coe": "kubernetes", "image_id": "lab-ubuntu", "external_network_id": "public"}
    flavors = {"flavor_id": "m1.small", "master_flavor_id": "m1.small"}
    return block("resource", TEMPLATE, label, name=name, **needed, **flavors, **more)


def tcp_rule(group_id: str, port: int) -> dict[str, object]:
    ports = {"port_range_min": port, "port_range_max": port}
    return {"security_group_id": group_id, "direction": "ingress", "protocol": "tcp", **ports}


def label_of(address: str) -> str:
    return address.partition(".")[2]


def ids(tf: Workspace) -> dict[str, str]:
    """Return the ids of the provider's resources in the state, by label."""
    ours = (item for item in tf.state().items() if item[0].startswith(("polystack_", "openstack_")))
    return {label_of(address): values["id"] for address, values in ours}


def errors(run: Run) -> dict[str, str]:
    """Return the errors' texts by label. One that belongs to no resource is under ""."""
    return {label_of(error.address): error.text for error in run.errors}
