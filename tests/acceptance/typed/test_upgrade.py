"""An upgrade alone plans nothing, even where a line was deleted under the earlier release."""

import base64
import json
import re
from pathlib import Path

import pytest

from tests.harness import Raw, at, block, generic, typed, unique

# What 22290c3 left after `build`.
FIXTURE = Path(__file__).parents[2] / "fixtures/state/deleted_lines.v1.json"
FIXTURE_NAME = "fixture-deleted-lines"
GROUP = Raw("polystack_network_security_group.group.id")
RULE = {"security_group_id": GROUP, "direction": "ingress", "protocol": "tcp"}
IMPORTED = {
    "polystack_object_store_container.imported": "{id}",
    "polystack_network_security_group_rule.imported": "{id}",
    at("imported"): "network/security_group_rule/{id}",
}


def module(name, is_whole):
    def lines(**arguments):
        return arguments if is_whole else {}

    return [
        typed("image", "image", name=name, **lines(visibility="community", os_distro="debian")),
        typed("net", "network", description="ours", **lines(is_admin_state_up=False)),
        typed("group", "network_security_group", name=name),
        typed(
            "port",
            "network_port",
            network_id=Raw("polystack_network.net.id"),
            **lines(security_group_ids=[GROUP]),
        ),
        typed("app", "identity_application_credential", name=name, **lines(unrestricted=True)),
        generic(
            "box", "object_store/container", {"name": name, "read_ACL": ".r:*", "write_ACL": None}
        ),
        typed("imported", "object_store_container", name=f"{name}-2", **lines(read_acl=".r:*")),
        typed(
            "imported",
            "network_security_group_rule",
            **RULE,
            **lines(remote_ip_prefix="10.0.0.0/8"),
        ),
        generic(
            "imported", "network/security_group_rule", RULE | lines(remote_ip_prefix="10.1.0.0/16")
        ),
    ]


def build(tf, name):
    """How the fixture was made."""
    tf.write(*module(name, True))
    tf.apply()
    state = tf.state()
    tf.forget(*IMPORTED)
    imports = [
        block("import", to=Raw(to), id=form.format(**state[to])) for to, form in IMPORTED.items()
    ]
    tf.write(*module(name, False), *imports)
    tf.apply()


def with_live_values(fixture, live, name):
    """The fixture, with the ids of the same objects as they have just been made."""
    swaps = {FIXTURE_NAME: name}
    for resource in fixture["resources"]:
        stored = resource["instances"][0]["attributes"]
        now = live[f"{resource['type']}.{resource['name']}"]
        ids = [key for key in ("id", "project_id", "user_id") if stored.get(key) and now.get(key)]
        swaps |= {stored[key]: now[key] for key in ids}

    def swapped(text):
        return re.sub(
            "|".join(sorted(swaps, key=len, reverse=True)), lambda found: swaps[found[0]], text
        )

    for resource in fixture["resources"]:
        instance = resource["instances"][0]
        private = swapped(base64.b64decode(instance["private"]).decode())
        instance["private"] = base64.b64encode(private.encode()).decode()
    return swapped(json.dumps(fixture))


@pytest.mark.cli("tofu")
def test_nothing_is_planned_and_the_plan_names_what_stays(tf, recorded):
    name = unique()
    tf.write(*module(name, True))
    tf.apply()
    tf.state_file.write_text(with_live_values(json.loads(FIXTURE.read_text()), tf.state(), name))
    tf.write(*module(name, False))
    recorded.clear()

    plan = tf.assert_empty_plan()
    for argument in ("visibility", "is_admin_state_up", "security_group_ids", "unrestricted"):
        plan.warning("A value stays on the server", argument, "earlier release")
    tf.apply()
    tf.assert_empty_plan()
    assert recorded.writes == []

    # That release already undid a description, so its state is right about that.
    tf.write(*(each.replace('"ours"', "null") for each in module(name, False)))
    assert tf.apply().actions == {"polystack_network.net": "update"}
    assert recorded.seen("PUT /v2.0/networks", '{"description":""}')
