"""Ctrl-C at each moment of a create."""

import threading

from tests.acceptance.faults.helpers import errors, ids, template
from tests.harness import at, eventually, faults, generic


def test_what_was_made_is_in_state_and_nothing_more_is_sent(tf, cloud, proxy, name):
    sdk, release = cloud.sdk, threading.Event()
    tf.write(
        generic("unsent", "identity/group", {"name": name}),
        generic("sent", "compute/server_group", {"name": name, "policy": "affinity"}),
        generic("net", "network/network", {"name": name}),
        generic("lost", "key_manager/secret", {"name": name}),
        generic("waiting", "block_storage/volume", {"name": name, "size": 1}),
        template("template", name),
    )
    rules = [
        proxy.inject(faults.stall(), "GET /v3/groups"),
        proxy.inject(faults.meanwhile(release.wait), "POST .*/os-server-groups"),
        proxy.inject(faults.meanwhile(release.wait), "POST /v2.0/networks"),
        proxy.inject(faults.meanwhile(release.wait, hang_up=True), "POST /v1/secrets"),
        proxy.inject(faults.meanwhile(release.wait, hang_up=True), "POST /v1/clustertemplates"),
        proxy.inject(faults.with_status("creating"), "GET .*/volumes/[0-9a-f-]{36}", times=None),
    ]
    running = tf.start("apply")
    try:
        eventually(lambda: all(rule.fired for rule in rules))
    finally:
        threading.Timer(2, release.set).start()

    said = errors(running.interrupt())

    assert "interrupted" in said["unsent"] and "may exist" not in said["unsent"]
    assert proxy.seen("POST /v3/groups") == []
    assert "interrupted" in said["waiting"] and "is in the state" in said["waiting"]
    assert tf.instances()[at("waiting")]["status"] == "tainted"
    assert not any("status" in tf.instances()[at(whole)] for whole in ("net", "sent"))
    [group], [volume] = sdk.compute.server_groups(), sdk.block_storage.volumes()
    [secret] = sdk.key_manager.secrets(name=name)
    assert ids(tf) == {
        "sent": group.id,
        "net": sdk.network.find_network(name).id,
        "lost": secret.secret_id,
        "waiting": volume.id,
        "template": sdk.container_infrastructure_management.find_cluster_template(name).uuid,
    }

    proxy.calm()
    eventually(lambda: sdk.block_storage.get_volume(volume.id).status == "available")
    tf.apply()
    tf.assert_empty_plan()
    assert [item.id for item in sdk.block_storage.volumes()] == [ids(tf)["waiting"]]
