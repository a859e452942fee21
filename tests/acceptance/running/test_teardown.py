"""`force_destroy`, and what the errors say without it."""

import io
import os
import tarfile

import pytest

from tests.harness import faults, generic, ref, unique
from tests.harness.hcl import at
from tests.harness.server import Response

pytestmark = pytest.mark.cli("tofu")

# The lab takes minutes to make 10000.
OBJECTS = int(os.environ.get("POLYSTACK_TEST_OBJECTS", 20))
AWKWARD_NAMES = ["a b/c%20d+é?#", " padded "]


def fill(swift, container, count):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name in [*AWKWARD_NAMES, *(f"logs/{number}" for number in range(count))]:
            tar.addfile(tarfile.TarInfo(name))
    answer = swift.put(f"/{container}?extract-archive=tar", data=archive.getvalue())
    assert f"Number Files Created: {count + 2}" in answer.text


@pytest.mark.slow
def test_what_blocks_a_destroy_goes_only_once_force_destroy_is_applied(tf, lab, recorded):
    sdk, name = lab.member.sdk, unique()
    neutron, cinder, octavia = sdk.network, sdk.block_storage, sdk.load_balancer

    def estate(**force):
        interface = {"router_id": ref("router"), "subnet_id": ref("subnet1")}
        return [
            generic("container", "object_store/container", {"name": name}, **force),
            generic("volume", "block_storage/volume", {"name": name, "size": 1}, **force),
            generic("balancer", "load_balancer/load_balancer", on_private, **force),
            generic("interface", "network/router_interface", interface, **force),
        ]

    on_private = {"name": name, "vip_subnet_id": neutron.find_subnet("private-subnet").id}
    kept = [
        generic("network", "network/network", {"name": name}),
        generic("router", "network/router", {"name": name}),
        *(
            generic(
                f"subnet{n}",
                "network/subnet",
                {"network_id": ref("network"), "cidr": f"10.6{n}.0.0/24", "ip_version": 4},
            )
            for n in (1, 2)
        ),
        generic(
            "other",
            "network/router_interface",
            {"router_id": ref("router"), "subnet_id": ref("subnet2")},
            force_destroy=True,
        ),
    ]
    tf.write(*kept, *estate())
    tf.apply()
    ids = {address.split(".")[1]: item["id"] for address, item in tf.state().items()}
    fill(sdk.object_store, name, OBJECTS)
    snapshot = cinder.create_snapshot(volume_id=ids["volume"])
    listener = octavia.create_listener(
        load_balancer_id=ids["balancer"], protocol="TCP", protocol_port=80
    )
    routes = [{"destination": f"10.7{n}.0.0/24", "nexthop": f"10.6{n}.0.9"} for n in (1, 2)]
    neutron.update_router(ids["router"], routes=routes)
    cinder.wait_for_status(snapshot, interval=0.5)
    octavia.wait_for_load_balancer(ids["balancer"], interval=0.5)

    tf.write(*kept)
    run = tf.apply(check=False)
    run.error("Cannot delete object_store/container", "not empty", "force_destroy")
    for kind in ("block_storage/volume", "load_balancer/load_balancer", "network/router_interface"):
        run.error(f"Cannot delete {kind}", "force_destroy")

    tf.write(*kept, *estate(force_destroy=True))
    recorded.clear()
    tf.apply()
    assert recorded.writes == []
    tf.write(*kept)
    tf.apply()
    assert sdk.object_store.head(f"/{name}").status_code == 404
    assert len(recorded.seen("POST .*bulk-delete")) == (OBJECTS + 2 + 999) // 1000
    assert recorded.seen(f"DELETE .*/{name}/.") == []
    assert cinder.find_snapshot(snapshot.id) is None
    assert octavia.find_listener(listener.id) is None
    assert neutron.get_router(ids["router"]).routes == routes[1:]


def test_a_replacement_obeys_the_old_value_on_a_cloud_without_bulk_deletes(tf, lab, recorded):
    swift, name = lab.member.sdk.object_store, unique()
    tf.write(generic("container", "object_store/container", {"name": name}, force_destroy=True))
    tf.apply()
    fill(swift, name, 3)
    # Without the middleware, Swift takes the request for an empty update of the account.
    recorded.inject(faults.reply(Response(204)), "POST .*bulk-delete", times=None)
    renamed = {"name": f"{name}-new"}
    tf.write(generic("container", "object_store/container", renamed))
    tf.apply().warning("obeys the old force_destroy", "still removes the container's objects")
    assert swift.head(f"/{name}").status_code == 404
    tf.write(generic("container", "object_store/container", renamed, force_destroy=False))
    tf.assert_empty_plan()


def test_common_refusals_say_what_to_do(tf, lab, recorded):
    name, private = unique(), lab.member.sdk.network.find_network("private")
    zone = generic("zone", "dns/zone", {"name": f"{name}.example.", "email": "a@example.org"})
    group = generic("group", "network/security_group", {"name": name})

    def volume(size):
        return generic("volume", "block_storage/volume", {"name": name, "size": size})

    def text(record):
        attributes = {"zone_id": ref("zone"), "name": f"{name}.example.", "type": "TXT"}
        return generic("text", "dns/recordset", attributes | {"records": [record]})

    tf.write(zone, group, volume(2), text("v=spf1 -all"))
    tf.expect_error("apply", "Cannot create dns/recordset", r'["\"v=spf1 -all\""]')
    tf.write(zone, group, volume(1))
    tf.expect_error("plan", "cannot shrink", "has 2 GiB")

    groups = [tf.state()[at("group")]["id"]]
    port = lab.member.sdk.network.create_port(network_id=private.id, security_group_ids=groups)
    try:
        tf.write(zone, volume(2), text('"v=spf1 -all"'))
        run = tf.apply(check=False)
    finally:
        lab.member.sdk.network.delete_port(port)
    assert run.errors == [
        run.error("Cannot delete network/security_group", "create_before_destroy")
    ]
