"""State that a released version wrote."""

import base64
import json
from pathlib import Path

import pytest

from tests.harness import at, generic, unique

FIXTURES = Path(__file__).parents[2] / "fixtures/state"
ATTRIBUTES = {"vendor:colour": "red", "tags": ["b", "a"]}
SECRETS = {"description": "not for plans"}


@pytest.mark.parametrize("version", ["v0", "v0.private1"])
def test_it_opens_whole_and_nothing_is_written(tf, lab, recorded, version):
    """The fixture is a project that apply made, with its id and name swapped for a live one's."""
    text = (FIXTURES / f"generic_resource.{version}.json").read_text()
    identity = lab.admin.sdk.identity
    stored = json.loads(text)["attributes"]
    name = unique()
    body = {"project": ATTRIBUTES | SECRETS | {"name": name}}
    live = identity.post("/projects", json=body).json()["project"]["id"]
    instance = json.loads(text.replace(stored["id"], live).replace("fixture-project", name))
    tf.write_state(at("project"), instance)
    attributes = ATTRIBUTES | {"name": name}
    tf.write(generic("project", "identity/project", attributes, sensitive_attributes=SECRETS))

    opened = tf.assert_empty_plan("-refresh=false").change(at("project"))["after"]
    # An argument that was added since is null.
    assert opened == dict.fromkeys(opened) | tf.state()[at("project")]
    # Only its private state knows that Keystone shows no `vendor:colour`.
    assert tf.apply().actions == {}
    assert json.loads(base64.b64decode(tf.instances()[at("project")]["private"]))["version"] == 2
    tf.assert_empty_plan()
    assert recorded.writes == []
