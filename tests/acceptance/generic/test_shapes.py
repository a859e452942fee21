"""Values that cannot apply fail in the plan, and what a server takes still passes."""

import pytest

from tests.harness import at, generic

pytestmark = pytest.mark.cli("tofu")

SERVER = {"name": "a", "flavor_id": "f", "image_id": "i"}


def test_a_value_that_cannot_apply_fails_with_no_network(tf, recorded):
    tf.write(
        generic("type", "network/network", {"mtu": "big"}),
        generic("key", "compute/server", SERVER | {"networks": [{"network_id": "n"}]}),
        generic("required", "network/subnet", {"cidr": "10.0.0.0/24", "ip_version": 4}),
        generic(
            "secret", "identity/user", {"name": "a"}, sensitive_attributes={"password": ["hush"]}
        ),
    )
    tf.validate().warning("`mtu` of network/network must be a number")
    plan = tf.plan(check=False)
    plan.error("`mtu` of network/network must be a number")
    plan.error('`networks[0]` of compute/server has no key "network_id"', 'Did you mean "uuid"')
    plan.error("network/subnet needs `network_id`")
    assert "hush" not in plan.error("`password` of identity/user must be a string").text
    assert recorded.exchanges == []


def test_what_a_server_may_take_is_planned(tf, recorded):
    hints = {"same_host": "0b6d1a0e-5c3f-4f0a-9d57-3a1c2e4b5d6f", "rack": "r1"}
    tf.write(
        generic("text", "network/network", {"mtu": "1400", "is_shared": "True"}),
        generic("open", "compute/server", SERVER | {"networks": "none", "scheduler_hints": hints}),
        generic("adopted", "network/subnet", {"name": "a"}, adopt_existing=True),
        generic("other_key", "baremetal/port", {"address": "52:54:00:00:00:01", "node_ident": "n"}),
    )
    tf.validate().warning('has no key "rack"', "sent as written")
    labels = ("text", "open", "adopted", "other_key")
    assert tf.plan().actions == {at(label): "create" for label in labels}
