"""A delete that the cloud refuses names what is in its way."""

import contextlib

import pytest

from tests.harness import Raw, generic, typed

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]


def test_each_refusal_names_its_own_blockers_and_their_owners(tf, lab, project):
    sdk, network_id = project.sdk, Raw("polystack_network.net.id")
    tf.provider(**project.settings)
    tf.write(
        typed("net", "network"),
        typed("a", "network_subnet", network_id=network_id, cidr="10.7.0.0/24", ip_version=4),
        typed("b", "network_subnet", network_id=network_id, cidr="10.8.0.0/24", ip_version=4),
        typed("other", "network"),
        typed("router", "network_router"),
        generic("group", "network/security_group", {"name": "web"}),
        typed("disk", "block_storage_volume", size=1),
        typed("files", "object_store_container", name="files"),
    )
    tf.apply()
    ids = {address.rpartition(".")[2]: state["id"] for address, state in tf.state().items()}

    with contextlib.ExitStack() as undo:

        def port(**more):
            made = sdk.network.create_port(**more)
            undo.callback(lab.admin.sdk.network.delete_port, made)
            return made.id

        on_server = port(
            network_id=ids["net"],
            fixed_ips=[{"subnet_id": ids["a"]}],
            security_group_ids=[ids["group"]],
            device_owner="compute:nova",
            device_id="the-server",
        )
        loose = port(network_id=ids["other"], name="forgotten")
        interface = sdk.network.add_interface_to_router(ids["router"], ids["b"])["port_id"]
        undo.callback(sdk.network.remove_interface_from_router, ids["router"], ids["b"])
        balancer = sdk.load_balancer.create_load_balancer(
            name="kube_service_prod_default_web", vip_subnet_id=ids["b"]
        )
        undo.callback(sdk.load_balancer.wait_for_delete, balancer, interval=0.5)
        undo.callback(sdk.load_balancer.delete_load_balancer, balancer, cascade=True)
        sdk.load_balancer.wait_for_load_balancer(balancer.id, interval=0.5)
        snapshot = sdk.block_storage.create_snapshot(volume_id=ids["disk"], name="nightly")
        undo.callback(sdk.block_storage.wait_for_delete, snapshot, interval=0.5)
        undo.callback(sdk.block_storage.delete_snapshot, snapshot)
        sdk.block_storage.wait_for_status(snapshot, "available", interval=0.5)
        sdk.object_store.create_object("files", "left.txt", data=b"left")
        undo.callback(sdk.object_store.delete_object, "left.txt", container="files")

        run = tf.destroy(check=False)

    def refusal(label, *words):
        return run.error(f"/{ids[label]}: ", "It is blocked by", "request id", *words).detail

    assert balancer.id not in refusal("a", on_server, "the server the-server")
    assert on_server not in refusal(
        "b", f"openstack loadbalancer delete --cascade {balancer.id}", "Kubernetes", interface
    )
    refusal("other", "forgotten", f"openstack port delete {loose}")
    refusal("router", f"openstack router remove port {ids['router']} {interface}")
    assert loose not in refusal("group", on_server)
    refusal("disk", snapshot.id, "nightly", "force_destroy")
    refusal("files", "left.txt", "force_destroy")


def test_a_delete_that_runs_out_of_time_names_its_blockers_too(tf, project):
    tf.provider(**project.settings)
    tf.write(typed("net", "network", timeouts={"delete": "3s"}))
    tf.apply()
    port = project.sdk.network.create_port(network_id=tf.state()["polystack_network.net"]["id"])
    run = tf.destroy(check=False)
    project.sdk.network.delete_port(port)
    run.error("timed out", "It is blocked by", port.id)
