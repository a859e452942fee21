"""What Manila does unlike the other services. The conformance suite has each type's plain life."""

import pytest
import yaml

from tests.harness import Raw, at, block, generic, ref, unique
from tests.harness.hcl import GENERIC

pytestmark = pytest.mark.cli("tofu")

SHARE = {"share_protocol": "NFS", "size": 1}
RULE = {"share_id": ref("share"), "access_type": "ip", "access_to": "192.0.2.7"}


def manila(label, type_name, attributes):
    return generic(label, f"shared_file_system/{type_name}", attributes)


@pytest.mark.slow
def test_what_manila_cannot_change_replaces_a_share_but_its_types_other_name_does_not(tf, project):
    tf.provider(**project.settings)
    tf.write(manila("share", "share", SHARE | {"share_type": "default"}))
    assert tf.apply().warnings == []
    type_id = tf.state()[at("share")]["resource"]["share_type"]
    assert type_id != "default"
    tf.write(manila("share", "share", SHARE | {"share_type": type_id}))
    assert tf.plan().actions.get(at("share")) in (None, "update")

    names = ["share_type", "availability_zone", "share_network_id", "share_group_id"]
    for name in names:
        edited = SHARE | {"share_type": "default", name: Raw("terraform_data.new.id")}
        tf.write(manila("share", "share", edited), 'resource "terraform_data" "new" {}')
        assert tf.plan("-refresh=false").actions[at("share")] == "replace", name
    tf.write(manila("share", "share", SHARE | {"share_type": "another"}))
    tf.plan(check=False).error("no shared_file_system/share_type has that name or id")
    tf.write()


@pytest.mark.slow
def test_a_grouped_share_and_a_locked_rule_are_destroyed_after_an_import(tf, project):
    tf.provider(**project.settings)
    tf.write(
        manila("group", "share_group", {}),
        manila("share", "share", SHARE | {"share_group_id": ref("group")}),
        manila("rule", "access_rule", RULE | {"lock_deletion": True}),
    )
    tf.apply()
    ids = {label: tf.state()[at(label)]["id"] for label in ("share", "rule")}
    tf.forget(at("share"), at("rule"))
    tf.import_(at("share"), f"shared_file_system/share/{ids['share']}")
    tf.import_(at("rule"), f"shared_file_system/access_rule/{ids['rule']}")
    tf.apply()
    tf.destroy()
    assert project.sdk.shared_file_system.get(f"/shares/{ids['share']}").status_code == 404


@pytest.mark.slow
def test_a_lock_of_its_own_still_protects_a_rule(tf, project):
    tf.provider(**project.settings)
    share = manila("share", "share", SHARE)
    tf.write(share, manila("rule", "access_rule", RULE))
    tf.apply()
    shares = project.sdk.shared_file_system
    lock = shares.create_resource_lock(
        resource_id=tf.state()[at("rule")]["id"], resource_type="access_rule"
    )
    tf.write(share)
    tf.expect_error("apply", "it has been locked")
    shares.delete_resource_lock(lock)


@pytest.mark.slow
def test_an_older_manila_has_groups_and_refuses_what_it_lacks_before_any_write(tf, project, proxy):
    cloud = project.via(proxy.auth_url).entry | {"shared_file_system_default_microversion": "2.54"}
    tf.write(yaml.safe_dump({"clouds": {"older": cloud}}), name="clouds.yaml")
    tf.provider(cloud="older")
    made = [
        manila("group", "share_group", {}),
        manila("share", "share", SHARE),
        manila("network", "share_network", {}),
    ]
    tf.write(*made, manila("rule", "access_rule", RULE))
    tf.apply()
    [created] = proxy.seen("^POST .*/share-groups")
    assert created.request.headers["X-OpenStack-Manila-API-Version"] == "2.54"

    proxy.clear()
    subnet = {"share_network_id": ref("network"), "availability_zone": "nova"}
    tf.write(
        *made,
        manila("rule", "access_rule", RULE | {"access_level": "ro"}),
        manila("locked", "access_rule", RULE | {"access_to": "192.0.2.8", "lock_deletion": True}),
        manila("subnet", "share_network_subnet", subnet | {"metadata": {"slot": "1"}}),
    )
    run = tf.apply(check=False)
    run.error("access_level", "2.88", "2.54")
    run.error("lock_deletion", "2.82", "2.54")
    run.error("metadata", "2.78", "2.54")
    assert proxy.writes == []


def test_a_list_goes_on_past_the_limit_at_which_manila_cuts_it_without_a_link(tf, project):
    shares = project.sdk.shared_file_system
    networks = [shares.create_share_network(name=unique()) for _ in range(12)]
    try:
        assert len(shares.get("/share-networks").json()["share_networks"]) < len(networks)
        tf.provider(**project.settings)
        place = {"service": "shared_file_system", "type": "share_network"}
        tf.write(block("data", f"{GENERIC}s", "all", **place))
        tf.apply()
        listed = tf.state()[f"data.{GENERIC}s.all"]["ids"]
        assert sorted(listed) == sorted(network.id for network in networks)
    finally:
        for network in networks:
            shares.delete_share_network(network)


def test_a_private_share_type_is_imported_by_name(tf, lab):
    specs = {"driver_handles_share_servers": False}
    name = unique("private")
    tf.provider(**lab.admin.settings)
    tf.write(manila("type", "share_type", {"name": name, "is_public": False, "extra_specs": specs}))
    tf.apply()
    type_id = tf.state()[at("type")]["id"]
    tf.forget(at("type"))
    tf.import_(at("type"), f"shared_file_system/share_type/{name}")
    assert tf.state()[at("type")]["id"] == type_id
