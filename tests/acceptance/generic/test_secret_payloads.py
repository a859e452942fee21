"""Barbican's payloads, which go in with the secret and come out at a URL of their own."""

import base64
import json

import pytest

from tests.harness import block, generic, unique
from tests.harness.hcl import GENERIC

TEXT, BINARY = "polystack_generic_resource.text", "polystack_generic_resource.binary"
BYTES = bytes(range(256))
ENCODED = base64.b64encode(BYTES).decode()


def secrets(name, text):
    plain = {"name": name, "payload_content_type": "text/plain"}
    encoded = {
        "payload_content_type": "application/octet-stream",
        "payload_content_encoding": "base64",
    }
    return (
        generic("text", "key_manager/secret", plain, sensitive_attributes={"payload": text}),
        generic("binary", "key_manager/secret", encoded, sensitive_attributes={"payload": ENCODED}),
    )


@pytest.mark.cli("tofu")
def test_a_payload_arrives_whole_stays_out_of_sight_and_replaces_when_changed(tf, lab):
    def stored(address):
        url = f"/secrets/{tf.state()[address]['id']}/payload"
        accept = {"Accept": "application/octet-stream"}
        return lab.member.sdk.key_manager.get(url, headers=accept).content

    name, first, second = unique("secret"), unique("first"), unique('é "second"\nline')
    tf.provider(**lab.member.settings)
    tf.capture_log()
    tf.write(*secrets(name, first))
    tf.apply()
    assert (stored(TEXT), stored(BINARY)) == (first.encode(), BYTES)

    tf.write(*secrets(name, second))
    assert tf.apply().actions == {TEXT: "replace"}
    assert stored(TEXT) == second.encode()
    tf.assert_empty_plan()
    in_sight = tf.log + json.dumps([item["resource"] for item in tf.state().values()])
    assert first not in in_sight
    assert ENCODED not in in_sight

    lookup = {"service": "key_manager", "type": "secret", "attributes": {"name": name}}
    tf.write(block("data", GENERIC, "found", **lookup), name="lookup.tf")
    tf.apply()
    found = tf.state()[f"data.{GENERIC}.found"]
    assert found["sensitive_resource"] == {"payload": second}
    assert "payload" not in found["resource"]
