"""State that an earlier build of a typed resource wrote."""

import json
from pathlib import Path

import pytest

from tests.harness import LoopbackServer, block, unique

FIXTURE = Path(__file__).parents[2] / "fixtures/state/typed_resource.v0.json"
RELEASES = sorted(FIXTURE.with_name("typed").iterdir())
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


@pytest.mark.cli("tofu")
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_every_everyday_type_opens_whole_and_plans_nothing(tf, release):
    """tests/conformance/record_states.py wrote the fixtures, with that release on the lab."""
    recorded = {}
    for file in sorted(release.glob("*.json")):
        recorded |= json.loads(file.read_text("utf-8"))
    assert len({address.split(".")[0] for address in recorded}) >= 50
    blocks = []
    for address, resource in recorded.items():
        blocks.append(block("resource", *address.split("."), **resource["arguments"]))
        for name, text in resource["files"].items():
            tf.write(text, name=name)
    tf.write(*blocks)
    tf.write_states({address: resource["instance"] for address, resource in recorded.items()})
    stored = tf.state()

    with LoopbackServer() as cloud:
        tf.provider(auth_type="token", auth={"auth_url": f"{cloud.url}/v3", "token": "unused"})
        try:
            plan = tf.assert_empty_plan("-refresh=false")
        finally:
            tf.state_file.unlink()
    assert cloud.requests == []
    assert [
        f"{address}{path}"
        for address, attributes in stored.items()
        for path in lost(attributes, plan.change(address)["after"])
    ] == []


def lost(stored, opened, path=""):
    """The paths of the stored values that have changed. An object may have gained attributes."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        for key, value in stored.items():
            yield from lost(value, opened.get(key), f"{path}.{key}")
    elif isinstance(stored, list) and isinstance(opened, list) and len(stored) == len(opened):
        for index, value in enumerate(stored):
            yield from lost(value, opened[index], f"{path}[{index}]")
    elif stored != opened:
        yield path
