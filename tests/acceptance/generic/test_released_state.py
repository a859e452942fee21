"""State that a released version wrote."""

import json
from pathlib import Path

from tests.harness import at, generic, unique

FIXTURE = Path(__file__).parents[2] / "fixtures/state/generic_resource.v0.json"
ATTRIBUTES = {"vendor:colour": "red", "tags": ["b", "a"]}
SECRETS = {"description": "not for plans"}


def test_schema_version_0_opens_whole(tf, lab):
    """The fixture is a project that apply made, with its id and name swapped for a live one's."""
    text, identity = FIXTURE.read_text(), lab.admin.sdk.identity
    stored = json.loads(text)["attributes"]
    name = unique()
    body = {"project": ATTRIBUTES | SECRETS | {"name": name}}
    live = identity.post("/projects", json=body).json()["project"]["id"]
    instance = json.loads(text.replace(stored["id"], live).replace("fixture-project", name))
    tf.write_state(at("project"), instance)
    tf.provider(**lab.admin.settings)
    attributes = ATTRIBUTES | {"name": name}
    tf.write(generic("project", "identity/project", attributes, sensitive_attributes=SECRETS))

    opened = tf.assert_empty_plan("-refresh=false").change(at("project"))["after"]
    assert opened == tf.state()[at("project")]
    # Only its private state knows that Keystone shows no `vendor:colour`.
    tf.assert_empty_plan()
