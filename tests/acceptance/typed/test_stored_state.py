"""State that an earlier build of a typed resource wrote."""

import json
from pathlib import Path

from tests.harness import block, unique

FIXTURE = Path(__file__).parents[2] / "fixtures/state/typed_resource.v0.json"
TYPE = "polystack_identity_project"
PROJECT = f"{TYPE}.project"


def test_it_opens_whole_and_remembers_what_was_applied(tf, lab, proxy):
    """The fixture is a project that apply made, with its id and name swapped for a live one's."""
    text, name, identity = FIXTURE.read_text(), unique(), lab.admin.sdk.identity
    arguments = {"name": name, "tags": ["b", "a"]}
    live = identity.create_project(description="applied", **arguments).id
    stored_id = json.loads(text)["attributes"]["id"]
    tf.provider(**lab.admin.via(proxy.auth_url).settings)
    tf.write_state(
        PROJECT, json.loads(text.replace(stored_id, live).replace("fixture-project", name))
    )
    tf.write(block("resource", TYPE, "project", description="applied", **arguments))

    opened = tf.assert_empty_plan("-refresh=false").change(PROJECT)["after"]
    assert opened == dict.fromkeys(opened) | tf.state()[PROJECT]
    tf.assert_empty_plan()
    assert proxy.writes == []

    # Only its private state knows that an apply set the description.
    tf.write(block("resource", TYPE, "project", **arguments))
    assert tf.apply().actions == {PROJECT: "update"}
    assert not identity.get_project(live).description
