"""A plan warns before an apply would run into a quota."""

import pytest

from tests.harness import Raw, Response, block, faults, generic, typed

pytestmark = pytest.mark.cli("tofu")

SERVER = "polystack_compute_server.node"
LOOK_UPS = "/limits|/quotas/"


def passed(run):
    """Each quota that the run warns of, with the warning's text."""
    warnings = [item for item in run.warnings if "passes the quota" in item.summary]
    by_quota = {item.summary.split()[-1]: item.detail for item in warnings}
    assert len(by_quota) == len(warnings)
    return by_quota


def server(label, flavor, **more):
    usual = {"name": label, "image_name": "lab-ubuntu", "extra_attributes": {"networks": "none"}}
    return typed(label, "compute_server", flavor_name=flavor, **usual | more)


def test_all_creates_count_together(tf, recorded, project, lab):
    admin, project_id = lab.admin.sdk, project.project_id
    admin.compute.put(f"/os-quota-sets/{project_id}", json={"quota_set": {"ram": 1200}})
    admin.block_storage.put(f"/os-quota-sets/{project_id}", json={"quota_set": {"gigabytes": 10}})
    admin.network.update_quota(project_id, ports=2, security_group_rules=4, networks=1)
    network = Raw("polystack_network.net.id")
    disk = {"source_type": "blank", "destination_type": "volume", "volume_size": 4}
    on_network = {"extra_attributes": None, "block_device_mapping": [disk]}
    port = Raw("polystack_network_port.port.id")
    tf.write(
        typed("net", "network"),
        typed("port", "network_port", network_id=network),
        server("a", "m1.tiny", count=2, networks=[{"network_id": network}], **on_network),
        server("b", "m1.tiny", networks=[{"port_id": port}], extra_attributes=None),
        generic("disk", "block_storage/volume", {"size": 3}),
        typed("web", "network_security_group"),
        typed(
            "web",
            "network_security_group_rules",
            security_group_id=Raw("polystack_network_security_group.web.id"),
            rules=[{"direction": "egress", "protocol": number} for number in range(100, 105)],
        ),
    )
    warned = passed(tf.plan())
    assert warned.keys() == {"ram", "gigabytes", "ports", "security_group_rules"}
    assert "at least 1536 more" in warned["ram"] and "uses 0 of 1200" in warned["ram"]
    assert "at least 11 more" in warned["gigabytes"] and "at least 3 more" in warned["ports"]
    assert len(recorded.seen(LOOK_UPS)) == 3

    recorded.clear()
    recorded.inject(faults.reply(Response(500)), LOOK_UPS, times=None)
    assert tf.plan().warnings == [] and len(recorded.seen(LOOK_UPS)) == 3

    recorded.clear()
    tf.provider(**project.via(recorded.auth_url).settings, check_quotas=False)
    assert tf.plan().warnings == [] and recorded.exchanges == []


@pytest.mark.slow
def test_a_change_counts_by_its_difference(tf, recorded, project, lab):
    def write(flavor="m1.tiny", size=2, **more):
        tf.write(server("node", flavor, **more), typed("disk", "block_storage_volume", size=size))

    look_ups = tf.write(
        block("data", "polystack_limits", "now", depends_on=[Raw(SERVER)]),
        block("data", "polystack_compute_availability_zones", "all"),
        name="data.tf",
    )
    quotas = f"/os-quota-sets/{project.project_id}"
    lab.admin.sdk.compute.put(quotas, json={"quota_set": {"ram": 512, "instances": 1, "cores": -1}})
    lab.admin.sdk.block_storage.put(quotas, json={"quota_set": {"gigabytes": 4}})
    lab.admin.sdk.network.update_quota(project.project_id, ports=7)
    write()
    assert tf.apply().warnings == []
    state = tf.state()
    limits = state["data.polystack_limits.now"]
    assert limits["compute"]["ram"] == {"limit": 512, "used": 512, "available": 0}
    assert limits["compute"]["cores"] == {"limit": None, "used": 1, "available": None}
    assert limits["block_storage"]["gigabytes"]["limit"] == 4
    assert limits["network"]["ports"] == {"limit": 7, "used": 0, "available": 7}
    zones = [
        zone.name for zone in project.sdk.compute.availability_zones() if zone.state["available"]
    ]
    assert state["data.polystack_compute_availability_zones.all"]["names"] == sorted(zones) != []

    look_ups.unlink()
    recorded.clear()
    write(name="renamed")
    assert tf.plan().warnings == []
    write(config_drive=True)
    replacement = tf.plan()
    assert replacement.actions[SERVER] == "replace" and passed(replacement) == {}
    assert not recorded.seen(LOOK_UPS)

    write("m1.small", size=4)
    warned = passed(tf.plan())
    assert warned.keys() == {"ram"} and "at least 1536 more" in warned["ram"]
    write("m1.small", size=5, config_drive=True)
    warned = passed(tf.plan())
    assert warned.keys() == {"ram", "gigabytes"} and "create_before_destroy" in warned["ram"]
    write()
