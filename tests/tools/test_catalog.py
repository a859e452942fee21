import re
from collections import Counter

import pytest

from tools.catalog import build, checks, derive_type, overlay, sdk
from tools.catalog.__main__ import generated_files
from tools.catalog.model import CatalogError


@pytest.fixture(scope="module")
def types():
    return {
        f"{service['service']}/{name}": type_
        for service in build.catalogue()
        for name, type_ in service["types"].items()
    }


def sdk_operations():
    return {
        f"{service.name}/{type_.name}": derive_type.operations(type_.resource)
        for service in sdk.services()
        for type_ in service.types
    }


def network():
    return build.derived(next(source for source in sdk.services() if source.name == "network"))


def test_the_checked_in_files_are_fresh():
    stale = [path.name for path, text in generated_files().items() if path.read_text() != text]
    assert not stale, "run `python -m tools.catalog`"


def test_every_type_of_the_sdk_is_there(types):
    allowed = sdk_operations()
    kinds = Counter(
        "creatable" if "create" in flags else "update-only" if "update" in flags else "read-only"
        for flags in allowed.values()
    )
    assert kinds == {"creatable": 202, "update-only": 19, "read-only": 113}
    assert set(allowed) <= set(types)


@pytest.mark.parametrize(
    ("name", "alias"),
    [
        ("network/ip", "floating_ip"),
        ("network/bgpvpn", "bgp_vpn"),
        ("dns/tsigkey", "tsig_key"),
        ("shared_file_system/access_rule", "share_access_rule"),
        ("compute/share_attachment", "share_mapping"),
    ],
)
def test_the_class_name_is_an_alias_of_the_proxy_word(types, name, alias):
    assert alias in types[name]["aliases"]


def test_whatever_sounds_secret_is_marked_and_never_a_filter(types):
    sounds_secret = re.compile(r"(password|passphrase|secret|(private|auth)_key|psk|payload)$")
    found = {
        (name, key): attribute
        for name, type_ in types.items()
        for key, attribute in type_["attributes"].items()
        if sounds_secret.search(key) and attribute.get("type") != "bool"
    }
    assert ("identity/user", "password") in found
    del found["instance_ha/notification", "payload"]  # the description of a failure
    assert [
        key for key, value in found.items() if not value.get("secret") or "filter" in value
    ] == []


@pytest.mark.parametrize(
    "place",
    [
        "baremetal/node.driver_info",
        "block_storage/attachment.connection_info",
        "clustering/profile.spec",
        "clustering/receiver.channel",
        "compute/server.user_data",
        "compute/server_remote_console.url",
        "container_infrastructure_management/cluster.labels",
        "database/instance.users",
        "dns/zone_transfer_request.key",
        "identity/credential.blob",
        "identity/domain_config.ldap",
        "image/image.direct_url",
        "object_store/container.sync_key",
        "orchestration/stack.parameters",
        "shared_file_system/access_rule.access_key",
    ],
)
def test_secrets_under_other_names_are_marked(types, place):
    name, key = place.split(".")
    assert types[name]["attributes"][key].keys() & {"secret", "secret_keys"}


def test_mutability_comes_from_neutron_and_is_not_guessed():
    derived = network()["types"]
    subnet = derived["subnet"]["attributes"]
    assert subnet["cidr"]["access"] == "create_only"
    # One extension makes it create-only, and a later one writable.
    assert subnet["segment_id"]["access"] == "writable"
    assert "access" not in derived["sfc_port_pair"]["attributes"]["ingress"]


def test_an_overlay_marks_many_attributes_and_deletes_keys():
    service = network()
    changes = {
        "key": None,
        "updatable": ["name"],
        "attributes": {"egress": {"filter": None, "via": {"set": [{"path": "$path/x"}]}}},
    }
    overlay.merge(service, {"types": {"sfc_port_pair": changes}})
    pair = service["types"]["sfc_port_pair"]
    assert "key" not in pair
    assert pair["attributes"]["egress"] == {
        "wire": "egress",
        "aliases": [],
        "via": {"set": [{"path": "/sfc/port_pairs/x"}]},
    }
    access = {name: pair["attributes"][name]["access"] for name in ("id", "name", "ingress")}
    assert access == {"id": "read_only", "name": "writable", "ingress": "create_only"}


@pytest.mark.parametrize(
    "mistake",
    [
        {"typo": {}},
        {"types": {"typo": {}}},
        {"types": {"port": {"create_only": ["typo"]}}},
        {"types": {"port": {"attributes": {"typo": {}}}}},
        {"every_attribute": {"typo": {}}},
    ],
)
def test_an_overlay_that_names_nothing_is_refused(mistake):
    with pytest.raises(CatalogError, match="typo"):
        overlay.merge(network(), mistake)


def test_a_repeated_key_is_refused(tmp_path):
    path = tmp_path / "overlay.yaml"
    path.write_text("types:\n  port: {}\n  port: {}\n")
    with pytest.raises(CatalogError, match="line 3"):
        overlay.load(path)


def test_a_merged_type_must_hold_together():
    attributes = {"id": {}, "a": {"ref": "s/none"}, "b": {"wire": "a"}}
    service = {"service": "s", "types": {"t": {"path": "/{parent}", "attributes": attributes}}}
    assert list(checks.problems([service])) == [
        "s/t: no attribute `parent`",
        "s/t: `a` names two attributes",
        "s/t: `a` refers to `s/none`, which is not a type",
    ]
