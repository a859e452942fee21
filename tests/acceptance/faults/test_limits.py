"""Replies past the limits are refused, by a provider whose memory is capped."""

import shlex

import pytest

from tests.harness import LoopbackServer, Raw, Response, block
from tools.mirror import Mirror

pytestmark = pytest.mark.cli("tofu")

CAP_MIB = 512
JSON = {"Content-Type": "application/json"}
REFUSALS = {
    "large": "larger than the limit of 64 MiB",
    "deep": "deeper than the limit of 64 levels",
    "crowded": "the reply holds more than the limit of 250000 objects",
    "endless": "longer than the limit of 2000 pages",
    "endless_large": "the list holds more than the limit of 128 MiB",
    "endless_crowded": "the list holds more than the limit of 2000000 values",
}


def answer(request):
    def page(padding):
        marker = int(request.query.get("marker", ["0"])[0]) + 1
        network = b'{"id": "%d", "padding": %s}' % (marker, padding)
        return Response(200, b'{"networks": [%s], "next": "?marker=%d"}' % (network, marker), JSON)

    match request.query["name"][0]:
        case "large":
            return Response(200, b" " * (1 << 20), JSON | {"Content-Length": str(1 << 40)})
        case "deep":
            return page(b"[" * 1_000_000 + b"]" * 1_000_000)
        case "crowded":  # over a gigabyte, once parsed
            return page(b"[%s0]" % (b'{"a":0},' * 3_000_000))
        case "endless_large":
            return page(b'"%s"' % (b"x" * (8 << 20)))
        case "endless_crowded":
            return page(b"[%s0]" % (b"true," * 250_000))
        case _:
            return page(b"0")


@pytest.fixture
def memory_cap(tf, binary, tmp_path):
    capped = tmp_path / "capped"
    capped.write_text(f"#!/bin/sh\nulimit -d {CAP_MIB << 10} && exec {shlex.quote(str(binary))}\n")
    capped.chmod(0o755)
    mirror = Mirror(tmp_path / "mirror")
    mirror.add(capped)
    tf.env["TF_CLI_CONFIG_FILE"] = str(mirror.config)


@pytest.mark.slow
def test_a_reply_or_list_past_a_limit_is_refused_under_a_memory_cap(tf, memory_cap):
    network = {"service": "network", "type": "network"}
    tf.write(
        *(
            block("data", "polystack_generic_resources", case, **network, attributes={"name": case})
            for case in REFUSALS
        )
    )
    with LoopbackServer(answer) as server:
        tf.provider(auth_type="none", endpoints={"network": f"{server.url}/v2.0"})
        run = tf.plan("-parallelism=1", check=False)

    for refusal in REFUSALS.values():
        run.error(refusal, "/v2.0/networks", "narrower filter")
    asked = [request.query["name"][0] for request in server.requests]
    assert [asked.count(case) for case in REFUSALS] == [1, 1, 1, 2000, 16, 8]


@pytest.mark.slow
def test_objects_with_keys_of_their_own_take_memory_in_line_with_their_number(tf, memory_cap):
    images = [{"id": str(number), f"property_{number}": "own"} for number in range(3000)]
    tf.write(
        block("data", "polystack_generic_resources", "all", service="image", type="image"),
        block("output", "count", value=Raw("length(data.polystack_generic_resources.all.ids)")),
    )
    with LoopbackServer(lambda _request: Response.json({"images": images})) as server:
        tf.provider(auth_type="none", endpoints={"image": f"{server.url}/v2"})
        tf.apply()
    assert tf.raw_state()["outputs"]["count"]["value"] == len(images)
    tf.state_file.unlink()


@pytest.mark.slow
def test_a_list_too_long_to_hand_to_the_cli_is_refused_under_a_memory_cap(tf, memory_cap):
    listed = [{"id": str(number), "tags": ["a"] * 5} for number in range(150_000)]
    networks = Response.json({"networks": listed})
    tf.write(block("data", "polystack_generic_resources", "all", service="network", type="network"))
    with LoopbackServer(lambda _request: networks) as server:
        tf.provider(auth_type="none", endpoints={"network": f"{server.url}/v2.0"})
        tf.expect_error("plan", "limit of 1000000 values", "narrower filter")
