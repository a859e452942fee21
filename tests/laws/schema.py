"""A typed resource's arguments, as the provider's own schema lists them."""

import json
from dataclasses import dataclass, field
from typing import Any

from tests.conformance.cases import Case, is_returned
from tests.harness import Workspace
from tools.catalog import arguments
from tools.catalog.model import Attribute, is_create_only

# Every typed resource has these, and one piece of code serves them all.
SETTINGS = ("adopt_existing", "extra_attributes", "region_name", "timeouts", "wait")
EMPTY: dict[str, Any] = {"string": "", "list": [], "set": [], "map": {}, "object": {}}


@dataclass
class Argument:
    """`key` and `attribute` are the catalogue's name and entry; a setting has neither."""

    name: str
    kind: str  # string, number, bool, list, set, map, object or dynamic
    key: str = ""
    attribute: Attribute = field(default_factory=dict)
    fields: dict[str, "Argument"] = field(default_factory=dict)
    replaces: bool = False

    @property
    def is_write_only(self) -> bool:
        return self.name.endswith(("_wo", "_wo_version"))

    @property
    def is_name(self) -> bool:
        """Whether it takes an object's name, beside the argument that takes its id."""
        return self.name == self.attribute.get("name_argument")

    @property
    def is_shown(self) -> bool:
        """Whether the server's replies have its value."""
        return bool(self.key) and is_returned(self.attribute) and not self.is_name

    @property
    def is_address(self) -> bool:
        return not {"ip", "network"}.isdisjoint(self.attribute.get("compare", ()))

    @property
    def is_free_text(self) -> bool:
        is_listed = {"ref", "values"} & self.attribute.keys() or self.name == "region_name"
        return self.kind == "string" and not (is_listed or self.is_address)

    def settable(self, value: Any) -> Any:
        """Return a value of the state without the fields that a configuration cannot give."""
        if self.kind == "dynamic" and value is not None:
            return value["value"]
        if not self.fields or value is None:
            return value
        if isinstance(value, list):
            return [self.settable(item) for item in value]
        if self.kind == "map":
            return {key: self._settable_fields(item) for key, item in value.items()}
        return self._settable_fields(value)

    def _settable_fields(self, value: dict[str, Any]) -> dict[str, Any]:
        given = (name for name in self.fields if value.get(name) is not None)
        return {name: self.fields[name].settable(value[name]) for name in given}


class Schema:
    def __init__(self, workspace: Workspace) -> None:
        printed = json.loads(workspace.run("providers", "schema", "-json").stdout)
        [provider] = printed["provider_schemas"].values()
        self._resources = provider["resource_schemas"]
        self._arguments: dict[str, dict[str, Argument]] = {}

    def arguments(self, case: Case) -> dict[str, Argument]:
        if case.kind not in self._arguments:
            described = self._resources[case.resource_type]["block"]["attributes"]
            found = _arguments(described, case.entry["attributes"])
            for argument in found.values():
                is_local = argument.attribute.get("place") == "local"
                argument.replaces = argument.name == "region_name" or (
                    argument.attribute.get("access") == "create_only"
                    if is_local or not argument.key
                    else is_create_only(argument.key, argument.attribute, case.entry)
                )
            self._arguments[case.kind] = found
        return self._arguments[case.kind]


def _arguments(described: dict[str, Any], attributes: dict[str, Attribute]) -> dict[str, Argument]:
    found = {}
    for name, schema in described.items():
        if not (schema.get("optional") or schema.get("required")):
            continue
        key = _key_of(name, attributes)
        attribute = attributes.get(key, {})
        if nested := schema.get("nested_type"):
            kind = nested["nesting_mode"].replace("single", "object")
            fields = _arguments(nested["attributes"], attribute.get("fields", {}))
            # The schema also has likely misspellings, so that the provider can refuse them.
            fields = {inner: it for inner, it in fields.items() if it.key or not key}
        else:
            kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
            fields = {}
        found[name] = Argument(name, kind, key, attribute, fields)
    return found


def _key_of(name: str, attributes: dict[str, Attribute]) -> str:
    """Return the catalogue's name for an argument, or for the one that it stands beside."""
    stored = name.removesuffix("_wo_version").removesuffix("_wo")
    for spelling in (name, stored, stored.removesuffix("_base64").removeprefix("sensitive_")):
        for key, attribute in attributes.items():
            names = (arguments.argument(key, attribute), attribute.get("name_argument"))
            if spelling in names and not attribute.get("noise"):
                return key
    return ""
