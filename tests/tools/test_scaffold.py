import copy

import pytest

from tools.catalog import checks, files
from tools.catalog.model import CatalogError
from tools.catalog.scaffold import scaffold
from tools.catalog.sdk import release
from tools.catalog.sdk.differences import differences
from tools.catalog.writer import yaml_text

pytestmark = pytest.mark.xdist_group("sdk")


@pytest.fixture(scope="module")
def sdk():
    return release.services(None)


def test_the_catalogue_has_every_type_of_the_pinned_sdk(sdk):
    in_sdk = {f"{service}/{name}" for service in sdk for name in sdk[service]["types"]}
    assert "network/subnet" in in_sdk and in_sdk <= files.types().keys()


def test_a_draft_has_what_the_sdk_and_neutron_know(sdk, tmp_path):
    scaffold("network/subnet", None, sdk, tmp_path)
    network = files.service("network", tmp_path)
    assert network["aliases"] == ["neutron"]
    attributes = network["types"]["subnet"]["attributes"]
    assert attributes["cidr"]["access"] == "create_only"
    assert attributes["network_id"]["ref"] == "network/network"
    # One extension makes it create-only, and a later one writable.
    assert "access" not in attributes["segment_id"]


def test_drafts_use_no_key_that_the_catalogue_has_given_up(sdk):
    def keys(services):
        types = [type_ for service in services for type_ in service["types"].values()]
        attributes = [it for type_ in types for it in type_.get("attributes", {}).values()]
        return {key for entry in (*types, *attributes) for key in entry}

    assert keys(sdk.values()) - keys(files.services()) == set()


def test_a_service_that_the_sdk_lacks_starts_blank(sdk, tmp_path):
    with pytest.raises(CatalogError, match="--path"):
        scaffold("nat/rule", None, sdk, tmp_path)
    scaffold("nat/rule", "/gateways/{gateway_id}/rules", sdk, tmp_path)
    (nat,) = files.services(tmp_path)
    assert nat["endpoint"] == {"catalog_types": ["nat"]} and [*nat["types"]] == ["rule"]
    assert list(checks.problems([nat])) == []
    with pytest.raises(CatalogError, match="exists already"):
        scaffold("nat/rule", "/rules", sdk, tmp_path)


def test_every_type_is_read_back_as_it_was_written(tmp_path):
    awkward = ["on", "1.0", "null", "a: b", "a #b", "*", "", " a", "{a}", "a,b", "a\nb", 1.5, None]
    data = files.types() | {"awkward": {"flow": awkward, "block": awkward * 9}}
    (file := tmp_path / "all.yaml").write_text(yaml_text(data, {("awkward", "flow"): "Why."}))
    assert files.read(file) == data


def test_only_what_the_catalogue_lacks_of_a_newer_sdk_is_reported(sdk):
    catalogue = {service["service"]: service for service in files.services()}
    assert list(differences(sdk, sdk, catalogue)) == []
    newer = copy.deepcopy(sdk) | {"nat": {"types": {"rule": {}}}}
    types = newer["network"]["types"]
    types["gadget"] = {"path": "/gadgets"}
    types["router_route"] = catalogue["network"]["types"]["router_route"]
    types["trunk"]["path"] = "/stems"
    types["subnet"]["attributes"]["colour"] = {"type": "string"}
    del types["subnet"]["attributes"]["cidr"]
    assert list(differences(sdk, newer, catalogue)) == [
        "nat: a new service, with the types rule",
        "network/gadget: a new type, at /gadgets",
        "network/subnet.cidr: the SDK has dropped this attribute",
        'network/subnet.colour: a new attribute: {"type": "string"}',
        'network/trunk: `path` was "/trunks" and is "/stems"; the catalogue has "/trunks"',
    ]
