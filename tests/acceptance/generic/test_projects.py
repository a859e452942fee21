"""Signed in to another project, nothing counts as gone and nothing is written."""

import pytest

from tests.harness import at, block, generic, ref, unique

pytestmark = pytest.mark.cli("tofu")

TEMPLATE = "polystack_coe_cluster_template.template"


def module(name, data="ours"):
    template = {"coe": "kubernetes", "image_id": "lab-ubuntu", "external_network_id": "public"}
    return (
        generic("container", "object_store/container", {"name": name}),
        generic(
            "object",
            "object_store/object",
            {"container": ref("container"), "name": "a", "data": data},
        ),
        generic("key", "compute/keypair", {"name": name}),
        generic("scope", "network/address_scope", {"name": name, "ip_version": 4}),
        block("resource", *TEMPLATE.split("."), name=name, **template),
    )


def test_another_projects_objects_of_the_same_names_are_left_alone(tf, lab, project, proxy):
    name, theirs = unique(), project.sdk
    theirs.object_store.create_container(name)
    theirs.object_store.upload_object(name, "a", data="theirs")
    their_key = theirs.compute.create_keypair(name=name)
    tf.provider(**lab.member.settings)
    tf.write(*module(name))
    tf.apply()
    before = tf.state()
    try:
        tf.provider(**project.via(proxy.auth_url).settings)
        words = (lab.member.project_id, project.project_id, "state rm")

        def refused(run):
            return {
                error.address for error in run.errors if all(word in error.text for word in words)
            }

        # The object depends on its container, so the CLI reaches only one of the two.
        others = {at("key"), at("scope"), TEMPLATE}
        assert refused(tf.plan(check=False)) == others | {at("container")}
        assert len(tf.destroy("-refresh=false", check=False).errors) == len(others) + 1
        tf.write(*module(name, data="edited"))
        tf.apply("-refresh=false", check=False).error(f"object_store/object/{name}/a", *words)

        assert proxy.writes == []
        assert tf.state() == before
        assert theirs.object_store.download_object("a", container=name) == b"theirs"
        assert theirs.compute.get_keypair(name).fingerprint == their_key.fingerprint
    finally:
        tf.provider(**lab.member.settings)
        theirs.object_store.delete_object("a", container=name)
        theirs.object_store.delete_container(name)
        theirs.compute.delete_keypair(name)

    # At home, a 404 means what it says.
    lab.member.sdk.network.delete_address_scope(before[at("scope")]["id"])
    assert tf.plan().actions == {at("scope"): "create", at("object"): "update"}


def test_a_key_pair_with_a_new_key_is_another_object(tf, lab, project):
    name, compute = unique(), project.sdk.compute
    public_key = lab.member.sdk.compute.get_keypair("lab-key").public_key
    tf.provider(**project.settings)
    tf.write(generic("key", "compute/keypair", {"name": name, "public_key": public_key}))
    tf.apply()
    compute.delete_keypair(name)
    compute.create_keypair(name=name)
    assert tf.apply().actions == {at("key"): "replace"}
    assert compute.get_keypair(name).public_key.strip() == public_key.strip()
