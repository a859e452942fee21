import re

import pytest

from tools.catalog import checks, files
from tools.catalog.model import ROOT, CatalogError


@pytest.fixture(scope="module")
def types():
    return files.types()


def test_the_catalogue_holds_together():
    assert list(checks.problems(files.services())) == []


def test_a_type_is_verified_exactly_if_a_conformance_case_creates_it(types):
    created = {
        f"{path.stem}/{case.get('type', label)}"
        for path in (ROOT / "tests/conformance/cases").glob("*.yaml")
        for label, case in files.read(path).items()
        if "create" in case
    }
    assert {name for name, type_ in types.items() if type_.get("verified")} == created


def test_a_typed_resource_is_verified_and_described(types):
    typed = {name: type_ for name, type_ in types.items() if "typed_name" in type_}
    assert [name for name, it in typed.items() if not it.get("verified")] == []
    assert [
        path for name, it in typed.items() for path in undescribed(name, it["attributes"])
    ] == []


def undescribed(prefix, attributes):
    for name, attribute in attributes.items():
        if not attribute.get("noise"):
            if not attribute.get("description"):
                yield f"{prefix}.{name}"
            yield from undescribed(f"{prefix}.{name}", attribute.get("fields", {}))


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


def load(folder, text):
    (folder / "shop").mkdir()
    (folder / "shop/_service.yaml").write_text("groups: {tags: {tags: {wire: $path/tags}}}")
    (folder / "shop/thing.yaml").write_text(text)
    return files.service("shop", folder)["types"]["thing"]


def test_a_group_adds_its_attributes(tmp_path):
    type_ = load(tmp_path, "{path: /things, use: [tags], attributes: {on: {}}}")
    assert type_["attributes"] == {"on": {}, "tags": {"wire": "/things/tags"}}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("path: /a\npath: /b", "line 2: `path` is given twice"),
        ("{path: /a, use: [typo]}", "no group `typo`"),
        ("{path: /a, use: [tags], attributes: {tags: {}}}", "`tags` is in the group `tags` too"),
    ],
)
def test_a_file_that_is_ambiguous_is_refused(tmp_path, text, problem):
    with pytest.raises(CatalogError, match=f"thing.yaml: .*{problem}"):
        load(tmp_path, text)


@pytest.mark.parametrize(
    ("attributes", "problem"),
    [
        ({"Size": {"argument": "size"}, "size": {}}, "names two arguments"),
        ({"tags": {}, "all_tags": {}}, "names two arguments"),
        ({"count": {}}, "names two arguments"),
        ({"image_id": {"name_argument": "image_name"}, "image_name": {}}, "names two arguments"),
        ({"rule": {"fields": {"a-b": {"argument": "a_b"}, "a_b": {}}}}, "names two arguments"),
        ({"read_ACL": {}}, "is no name in HCL"),
        ({"status": {"noise": True}}, "a request needs it"),
    ],
)
def test_a_typed_resource_must_have_sound_arguments(attributes, problem):
    type_ = {"typed_name": "polystack_t", "path": "/t", "attributes": {"id": {}, **attributes}}
    (found,) = checks.problems([{"service": "s", "types": {"t": type_}}])
    assert problem in found


def test_a_type_must_hold_together():
    attributes = {"id": {}, "a": {"ref": "s/none"}, "b": {"wire": "a"}}
    service = {"service": "s", "types": {"t": {"path": "/{parent}", "attributes": attributes}}}
    assert list(checks.problems([service])) == [
        "s/t: no attribute `parent`",
        "s/t: `a` names two attributes",
        "s/t: `a` refers to `s/none`, which is not a type",
    ]
