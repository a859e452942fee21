"""Names and filters that a service would misread. The conformance suite tries each plain filter."""

import pytest

from tests.harness import at, block, generic, ref, unique
from tests.harness.hcl import GENERIC

pytestmark = pytest.mark.cli("tofu")


def look_up(label, kind, attributes):
    service, type_name = kind.split("/")
    return block("data", GENERIC, label, service=service, type=type_name, attributes=attributes)


def test_a_name_that_looks_like_filter_syntax_is_found_and_adopted(tf, project):
    sdk = project.sdk
    kinds = {"secret": "key_manager/secret", "image": "image/image"}
    names = {"secret": "a+b", "image": "in:a,b"}
    ids = {
        "secret": sdk.key_manager.create_secret(name=names["secret"]).secret_id,
        "image": sdk.image.post("/images", json={"name": names["image"]}).json()["id"],
    }
    tf.provider(**project.settings)
    tf.write(
        *(look_up(label, kind, {"name": names[label]}) for label, kind in kinds.items()),
        *(
            generic(label, kind, {"name": names[label]}, adopt_existing=True)
            for label, kind in kinds.items()
        ),
    )
    tf.apply()
    for label, id_ in ids.items():
        assert tf.state()[at(label)]["id"] == tf.state()[f"data.{at(label)}"]["id"] == id_


def test_values_that_the_service_cannot_filter_by_still_find_their_object(tf, project):
    sdk = project.sdk
    server = {"name": "web", "image_id": sdk.image.find_image("lab-ubuntu").id, "flavor_id": "1"}
    tf.provider(**project.settings)
    made = [
        generic("server", "compute/server", server | {"networks": "none"}),
        generic("volume", "block_storage/volume", {"size": 1}),
        generic("attachment", "block_storage/attachment", {"volume_id": ref("volume")}),
    ]
    wanted = [
        ("compute/server", "created_at"),
        ("compute/server", "pinned_availability_zone"),
        ("block_storage/volume", "created_at"),
        ("block_storage/volume", "user_id"),
        ("block_storage/attachment", "status"),
    ]
    labels = {f"{kind.split('/')[1]}-{name}": (kind, name) for kind, name in wanted}
    tf.write(
        *made,
        *(
            look_up(label, kind, {name: ref(label.split("-")[0], f"resource.{name}")})
            for label, (kind, name) in labels.items()
        ),
    )
    tf.apply()
    for label in labels:
        assert tf.state()[f"data.{at(label)}"]["id"] == tf.state()[at(label.split("-")[0])]["id"]


def test_a_hidden_image_is_imported_by_name(tf, project):
    name = unique("hidden")
    image = project.sdk.image.post("/images", json={"name": name, "os_hidden": True}).json()
    tf.provider(**project.settings)
    tf.write(generic("image", "image/image", {"name": name}))
    tf.import_(at("image"), f"image/image/{name}")
    assert tf.state()[at("image")]["id"] == image["id"]


def test_a_key_that_is_no_attribute_is_named_when_nothing_matches(tf, lab):
    tf.provider(**lab.member.settings)
    tf.write(look_up("image", "image/image", {"name": "lab-ubuntu", "sort": "name"}))
    tf.expect_error("plan", "No image/image", 'has no attribute "sort"')


def test_looking_for_an_automatic_topology_builds_none(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    kind = "network/auto_allocated_topology"
    tf.write(look_up("topology", kind, {"project_id": project.project_id}))
    tf.plan(check=False)  # the lab has no default external network, which Neutron says
    [asked] = proxy.seen("auto-allocated-topology")
    assert asked.request.query == {"fields": ["dry-run"]}


def test_swift_metadata_may_hold_any_letter(tf, project):
    name = unique()
    tf.provider(**project.settings)
    container = {"name": name, "metadata": {"city": "Zürich"}}
    tf.write(generic("container", "object_store/container", container))
    tf.apply()
    swift = project.sdk.object_store
    # HTTP clients read a header as Latin-1, and Swift's are UTF-8.
    assert swift.head(name).headers["X-Container-Meta-City"].encode("latin-1") == "Zürich".encode()
    swift.post(name, headers={"X-Container-Meta-Theirs": "東京".encode().decode("latin-1")})

    container["metadata"] = {"city": "Genève"}
    tf.write(generic("container", "object_store/container", container))
    tf.apply()
    assert tf.state()[at("container")]["resource"]["metadata"] == {"theirs": "東京"}
    assert swift.head(name).headers["X-Container-Meta-City"].encode("latin-1") == "Genève".encode()
    tf.assert_empty_plan()


def test_a_slash_in_a_containers_name_is_refused_before_any_write(tf, project, proxy):
    tf.provider(**project.via(proxy.auth_url).settings)
    tf.write(generic("container", "object_store/container", {"name": "team/logs"}))
    tf.expect_error("apply", "cannot hold '/'", "team/logs")
    assert proxy.writes == []
