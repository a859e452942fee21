import pytest

from tests.conformance.cases import catalogue
from tools.catalog import descriptions, overlay, shapes, typed
from tools.catalog.model import access

SERVICES = sorted(path.stem for path in overlay.OVERLAYS.glob("*.yaml"))


def made_typed(attributes, **keys):
    type_ = {"path": "/things", "verified": True, "attributes": attributes, **keys}
    service = {"service": "shop", "types": {"thing": type_}}
    typed.apply(service)
    return type_, list(typed.problems([service]))


@pytest.mark.parametrize("service", SERVICES)
def test_verified_types_and_the_arguments_of_everyday_ones_have_a_line(service):
    written = overlay.load(descriptions.DESCRIPTIONS / f"{service}.yaml")
    types = catalogue(service)["types"]
    assert not [n for n, type_ in types.items() if type_.get("verified") and n not in written]
    assert not [
        f"{name}.{key}"
        for name, lines in written.items()
        if isinstance(lines, dict)
        for key, attribute in types[name]["attributes"].items()
        if access(attribute) != "read_only" and not {"noise", "description"} & set(attribute)
    ]


def test_a_shape_fills_only_what_is_unsaid():
    attribute = {"type": "set", "fields": {"a": {"type": "int"}}}
    shapes.fill(
        attribute, shapes.expanded({"type": "list", "fields": {"a": "bool", "b": "map(int)"}})
    )
    fields = {"a": {"type": "int"}, "b": {"type": "map", "items": "int"}}
    assert attribute == {"type": "set", "fields": fields}


def test_arguments_get_names_that_the_language_allows():
    type_, problems = made_typed({"count": {}, "read_ACL": {"fields": {"a:B-c": {}}}})
    count, acl = type_["attributes"].values()
    names = [count["argument"], acl["argument"], acl["fields"]["a:B-c"]["argument"]]
    assert (names, problems) == (["thing_count", "read_acl", "a_b_c"], [])


@pytest.mark.parametrize(
    "attributes",
    [
        {"Size": {}, "size": {}},
        {"tags": {}, "all_tags": {}},
        {"image_id": {"ref": "image/image"}, "image_name": {}},
        {"rule": {"fields": {"a-b": {}, "a_b": {}}}},
    ],
)
def test_a_clash_of_arguments_is_refused(attributes):
    assert "names two arguments" in made_typed(attributes)[1][0]


def test_what_a_call_needs_is_never_noise():
    attributes = {name: {"noise": True} for name in ("owner", "state", "other")}
    step = {"path": "/owners/{owner}", "when": {"state": ["up"]}}
    type_, _ = made_typed(attributes, before_delete=[step])
    assert [name for name, a in type_["attributes"].items() if a.get("noise")] == ["other"]
