"""What `polystack/openstack` does where the Go provider is no oracle."""

import hashlib
import re

import pytest

from tests.harness import Raw, Response, block, faults, unique
from tools.catalog import files
from tools.mirror import ROOT, STAND_IN

pytestmark = pytest.mark.cli("tofu")

LISTS = ("required", "optional", "computed", "read_only")
WRITTEN_BY_HAND = {"openstack_objectstorage_tempurl_v1"}
# As release 1.31 stores a server, less the values that no plan looks at.
STORED = {
    "id": "11111111-1111-4111-8111-111111111111",
    "name": "web",
    "region": "RegionOne",
    "flavor_id": "1",
    "flavor_name": "m1.tiny",
    "image_id": "22222222-2222-4222-8222-222222222222",
    "image_name": "ubuntu",
    "user_data": hashlib.sha1(b"#cloud-config").hexdigest(),
    "availability_zone": "nova",
    "power_state": "active",
    "security_groups": ["default"],
    "metadata": {"role": "web"},
    "all_metadata": {"role": "web", "theirs": "x"},
    "tags": ["ours"],
    "all_tags": ["ours", "theirs"],
    "network": [
        {
            "name": "private",
            "uuid": "33333333-3333-4333-8333-333333333333",
            "port": "",
            "fixed_ip_v4": "10.0.0.5",
            "fixed_ip_v6": "",
            "mac": "fa:16:3e:00:00:01",
            "floating_ip": "",
            "access_network": False,
        }
    ],
    "volume": [],
}
WRITTEN = {
    "name": "web",
    "flavor_name": "m1.tiny",
    "image_name": "ubuntu",
    "user_data": "#cloud-config",
    "metadata": {"role": "web"},
    "tags": ["ours"],
}


@pytest.fixture
def tf(tf):
    required = block("required_providers", openstack={"source": STAND_IN})
    tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")
    return tf


def resource(type_, label, *blocks, **arguments):
    outer = block("resource", f"openstack_{type_}", label, **arguments)
    return outer.removesuffix("}\n") + "".join(blocks) + "}\n"


def test_an_edit_of_a_stored_server_plans_only_what_it_must(tf):
    by_name, by_id = (
        block("network", **{key: STORED["network"][0][key]}) for key in ("name", "uuid")
    )
    ignoring = block("lifecycle", ignore_changes=[Raw("user_data")])
    edits = {
        "same": ([by_name], {}, None),
        "other_spellings": ([by_id], {"flavor_name": None, "flavor_id": "1", "key_pair": ""}, None),
        "host_in_zone": ([by_name], {"availability_zone": "nova:host"}, None),
        "ignored": ([by_name, ignoring], {"user_data": "other"}, None),
        "no_tags": ([by_name], {"tags": None}, "update"),
        "stopped": ([by_name], {"power_state": "shutoff"}, "update"),
        "access": ([block("network", name="private", access_network=True)], {}, "update"),
    }
    tf.write(
        *(
            resource("compute_instance_v2", label, *blocks, **WRITTEN | edit)
            for label, (blocks, edit, _) in edits.items()
        )
    )
    hidden = [[{"type": "get_attr", "value": "admin_pass"}]]
    record = {"schema_version": 0, "attributes": STORED, "sensitive_attributes": hidden}
    kind = "openstack_compute_instance_v2"
    tf.write_states({f"{kind}.{label}": record for label in edits}, STAND_IN)
    try:
        planned = tf.plan("-refresh=false").actions
    finally:
        tf.state_file.unlink()
    assert planned == {f"{kind}.{label}": act for label, (*_, act) in edits.items() if act}


def test_an_argument_that_cannot_be_honoured_names_itself(tf):
    injected = block("personality", file="/etc/motd", content="hello")
    tf.write(resource("compute_instance_v2", "it", injected, **WRITTEN))
    tf.expect_error("validate", "cannot honour `personality`", "user_data")
    tf.write(block("provider", "openstack", swauth=True), name="provider.tf")
    tf.expect_error("validate", "cannot honour `swauth = true`")


def test_the_guide_names_what_is_refused_or_not_served():
    def refused(entry):
        for item in (each for key in LISTS for each in entry.get(key, [])):
            for name, keys in item.items() if isinstance(item, dict) else ():
                if isinstance(keys, dict):
                    yield from [name] if "refused" in keys else refused(keys)

    named = set(re.findall(r"\w+", (ROOT / "docs/guides/go-provider-differences.md").read_text()))
    missing = set()
    for name, entry in files.go_resources().items():
        if any(key in entry for key in LISTS):
            missing |= {f"{name}.{each}" for each in refused(entry) if each not in named}
        elif name not in WRITTEN_BY_HAND and name.removeprefix("openstack_") not in named:
            missing.add(name)
    assert missing == set()


@pytest.mark.slow
def test_what_others_add_stays_and_a_delete_outlasts_a_conflict(tf, project, proxy):
    tf.env |= project.via(proxy.auth_url).env
    name, address = unique("group"), "openstack_networking_secgroup_v2.it"
    tf.write(resource("networking_secgroup_v2", "it", name=name, tags=["old"]))
    tf.apply()
    network = project.sdk.network
    group = network.get_security_group(tf.state()[address]["id"])
    network.set_tags(group, ["old", "theirs"])
    tf.assert_empty_plan()

    tf.write(resource("networking_secgroup_v2", "it", name=name, tags=["new"]))
    tf.apply()
    assert sorted(network.get_security_group(group.id).tags) == ["new", "theirs"]
    assert tf.state()[address]["tags"] == ["new"]

    # Longer than the typed resource waits.
    in_use = Response.json({"NeutronError": {"message": "in use"}}, status=409)
    proxy.inject(faults.reply(in_use), "^DELETE .*/security-groups/", times=9)
    tf.destroy()
    assert network.find_security_group(group.id) is None
