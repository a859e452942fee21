"""Refusals that only mean "not now", in the words of the services that give them."""

import json

import pytest

from tests.harness import Response, at, faults, generic, unique

pytestmark = pytest.mark.cli("tofu")

KEYSTONE_IS_DOWN = {
    "error": {
        "code": 503,
        "title": "Service Unavailable",
        "message": "The Keystone service is temporarily unavailable.",
    }
}
OVER_LIMIT = {"overLimit": {"code": 413, "message": "This request was rate-limited."}}
LOCKED = "Node n is locked by host h, please retry after the current operation is completed."


def test_a_create_that_the_service_never_saw_is_sent_again(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    create = "^POST .*/networks"
    proxy.inject(faults.reply(Response.json(KEYSTONE_IS_DOWN, 503)), create)
    proxy.inject(faults.reply(Response.json(OVER_LIMIT, 413, {"Retry-After": "1"})), create)
    tf.write(generic("network", "network/network", {}))
    assert tf.apply().warnings == []
    assert [item.fault for item in proxy.writes] == ["503 before", "413 before", None]
    assert len([*project.sdk.network.networks(project_id=project.project_id)]) == 1


def test_ironics_lock_on_a_node_is_outlasted(tf, lab, proxy):
    tf.provider(**lab.system.via(proxy.auth_url).settings)
    node = {"name": unique(), "driver": "fake-hardware"}
    tf.write(generic("node", "baremetal/node", node))
    tf.apply()
    locked = Response.json({"error_message": json.dumps({"faultstring": LOCKED})}, 409)
    lock = proxy.inject(faults.reply(locked), "^PATCH ", times=5)
    tf.write(generic("node", "baremetal/node", node | {"description": "changed"}))
    tf.apply()
    assert lock.fired == 5
    assert lab.system.sdk.baremetal.get_node(tf.state()[at("node")]["id"]).description == "changed"


def test_failed_reads_after_a_create_are_logged(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings, max_retries=0)
    tf.capture_log("WARN")
    proxy.inject(faults.server_error(500), "^GET .*/volumes/", times=2)
    tf.write(generic("volume", "block_storage/volume", {"size": 1}))
    tf.apply()
    assert any("500" in line and "/volumes/" in line for line in tf.log.splitlines())
