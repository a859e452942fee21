"""`terraform query` on the generic resource. test_cluster_template.py has the template's."""

import pytest

from tests.harness import Raw, block
from tests.harness.hcl import GENERIC
from tools.mirror import ROOT

pytestmark = pytest.mark.cli("terraform")


def listing(label, kind, attributes):
    service, type_name = kind.split("/")
    config = block("config", service=service, type=type_name, attributes=attributes)
    return (
        block("list", GENERIC, label, provider=Raw("polystack")).removesuffix("}\n") + config + "}"
    )


def test_a_query_generates_a_configuration_that_only_imports(tf, project):
    network = project.sdk.network
    tagged, _ = made = [network.create_network(name=name) for name in ('web "${x}"', "other")]
    network.set_tags(tagged, ["production"])
    group = network.create_security_group(name="web")
    example = ROOT / "examples/list-resources" / GENERIC / "list-resource.tfquery.hcl"
    tf.provider(**project.settings)
    tf.write(
        example.read_text(),
        listing("groups", "network/security_group", {"name": "web"}),
        name="main.tfquery.hcl",
    )
    try:
        events = tf.run("query", "-json", "-generate-config-out=generated.tf").events
        found = [event["list_resource_found"] for event in events if "list_resource_found" in event]
        names = {item["identity"]["id"]: item["display_name"] for item in found}
        assert names == {tagged.id: tagged.name, group.id: "web"}

        assert list(tf.apply().actions.values()) == ["import"] * 2
        assert {state["id"] for state in tf.state().values()} == names.keys()
        tf.assert_empty_plan()
    finally:
        tf.state_file.unlink(missing_ok=True)
        network.delete_security_group(group)
        for item in made:
            network.delete_network(item)


def test_a_query_of_a_read_only_type_points_to_the_data_source(tf, lab):
    tf.provider(**lab.member.settings)
    tf.write(listing("all", "network/extension", {}), name="main.tfquery.hcl")
    tf.run("query", "-json", check=False).error("can only be read", "polystack_generic_resources")
