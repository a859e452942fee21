"""Mistakes in the names and arguments of typed resources."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tools.catalog.model import Attribute, Service, Type, parameters

LANGUAGE_NAMES = {
    "connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner",
}  # fmt: skip
OWN_NAMES = {
    "adopt_existing", "extra_attributes", "force_destroy", "most_recent", "region_name",
    "timeouts", "wait",
}  # fmt: skip
DERIVED_NAMES = ("{}_wo", "{}_wo_version", "sensitive_{}", "all_{}", "{}_base64")


def _needed_by_engine(type_: Type) -> set[str]:
    """The attributes that an update or a delete looks up in the last read."""
    status = type_.get("status", {})
    calls = {key: value for key, value in type_.items() if key not in ("export", "go")}
    attributes = type_.get("attributes", {}).items()
    never_read = {
        name
        for name, each in attributes
        if each.get("place") == "local" or each.get("never_returned")
    }
    return {
        *("id", "user_id", type_.get("project", "project_id"), type_.get("name", "name")),
        *(status.get("attribute", "status"), status.get("reason", "").partition(".")[0]),
        *(name for key in ("keys", "unique", "queue_under") for name in type_.get(key, [])),
        *parameters(json.dumps(calls)),
        *_conditions(calls),
    } - never_read


def _conditions(data: Any) -> Iterator[str]:
    if isinstance(data, list):
        for item in data:
            yield from _conditions(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in ("when", "only_if") and isinstance(value, dict):
                yield from value
            elif key in ("fingerprint", "changes_with", "name_in") and isinstance(value, str):
                yield value
            else:
                yield from _conditions(value)


def problems(services: list[Service]) -> Iterator[str]:
    typed = [t for service in services for t in service["types"].values() if "typed_name" in t]
    for name in _repeated([type_["typed_name"] for type_ in typed]):
        yield f"`{name}` names two types"
    for type_ in typed:
        names = _arguments(type_["attributes"])
        derived = {pattern.format(name) for name in names for pattern in DERIVED_NAMES}
        clashes = _repeated([*names, *derived, *LANGUAGE_NAMES, *OWN_NAMES])
        for name in [*clashes, *_nested_clashes(type_["attributes"])]:
            yield f"{type_['typed_name']}: `{name}` names two arguments"
        for name in names:
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                yield f"{type_['typed_name']}: `{name}` is no name in HCL; give it an `argument`"
        for name in sorted(_needed_by_engine(type_)):
            if type_["attributes"].get(name, {}).get("noise"):
                yield f"{type_['typed_name']}: `{name}` cannot be `noise`, as a request needs it"


def _arguments(attributes: dict[str, Attribute]) -> list[str]:
    """A name argument may be a read-only attribute too, which can then be given."""
    kept = {name: item for name, item in attributes.items() if not item.get("noise")}
    shown = {name for name, item in kept.items() if item.get("access") == "read_only"}
    names = [item["name_argument"] for item in kept.values() if "name_argument" in item]
    own = [item.get("argument", name) for name, item in kept.items()]
    return own + [name for name in names if name not in shown]


def _nested_clashes(attributes: dict[str, Attribute]) -> Iterator[str]:
    for attribute in attributes.values():
        yield from _repeated(_arguments(attribute.get("fields", {})))
        yield from _nested_clashes(attribute.get("fields", {}))


def _repeated(names: list[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
