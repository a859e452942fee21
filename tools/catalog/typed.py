"""What typed resources are called, and which attributes they show under which names."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tools.catalog.model import Attribute, Service, Type, access, is_updatable, parameters

PREFIXES = {"container_infrastructure_management": "coe"}
# It has a resource of its own, which was released before the typed ones.
HAND_WRITTEN = {"container_infrastructure_management/cluster_template"}

LANGUAGE_NAMES = {
    "connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner",
}  # fmt: skip
OWN_NAMES = {
    "adopt_existing", "extra_attributes", "force_destroy", "most_recent", "region_name",
    "timeouts", "wait",
}  # fmt: skip
DERIVED_NAMES = ("{}_wo", "{}_wo_version", "sensitive_{}", "all_{}", "{}_base64")

NOISE = {"links", "self", "schema", "revision_number", "deleted", "deleted_at", "is_deleted"}
STARTS_EMPTY = {"description", "tags", "metadata", "extra", "qos_policy_id"}

# What the cloud's operator provides, and users know by name.
PROVIDED = {
    "block_storage/type",
    "compute/flavor",
    "container_infrastructure_management/cluster_template",
    "database/flavor",
    "identity/domain",
    "identity/role",
    "identity/service",
    "image/image",
    "load_balancer/flavor",
    "network/flavor",
    "network/subnet_pool",
    "shared_file_system/share_group_type",
}


def apply(service: Service) -> None:
    for name, type_ in service["types"].items():
        if not type_.get("verified") or f"{service['service']}/{name}" in HAND_WRITTEN:
            type_.pop("typed_name", None)
            continue
        type_.setdefault("typed_name", _typed_name(service["service"], name))
        needed = _needed_by_engine(type_)
        for attribute_name, attribute in type_["attributes"].items():
            _name_arguments(attribute_name, attribute)
            if attribute_name in LANGUAGE_NAMES | OWN_NAMES:
                attribute.setdefault("argument", f"{name}_{attribute_name}")
            if attribute.get("ref") in PROVIDED and _takes_name(attribute_name, attribute):
                attribute.setdefault("name_argument", f"{attribute_name.removesuffix('_id')}_name")
            if attribute_name in needed:
                attribute.pop("noise", None)
            elif attribute_name in NOISE and access(attribute) == "read_only":
                attribute.setdefault("noise", True)
            if not (is_updatable(attribute_name, attribute, type_) and _takes_null(attribute)):
                attribute.pop("starts_empty", None)
            elif _is_usually_empty(attribute_name, attribute):
                attribute.setdefault("starts_empty", True)


def _typed_name(service: str, name: str) -> str:
    prefix = PREFIXES.get(service, service)
    is_doubled = f"{name}_".startswith(f"{prefix}_")
    return f"polystack_{name}" if is_doubled else f"polystack_{prefix}_{name}"


def _name_arguments(name: str, attribute: Attribute) -> None:
    if (plain := re.sub(r"[^a-z0-9]+", "_", name.lower())) != name:
        attribute.setdefault("argument", plain)
    for key, field in attribute.get("fields", {}).items():
        _name_arguments(key, field)


def _takes_name(name: str, attribute: Attribute) -> bool:
    is_written = access(attribute) != "read_only" and attribute.get("place") != "path"
    return is_written and name.endswith("_id")


def _takes_null(attribute: Attribute) -> bool:
    return "clear" in attribute or not attribute.get("refuses_null")


def _is_usually_empty(name: str, attribute: Attribute) -> bool:
    is_optional = not attribute.get("required") and not attribute.get("default")
    return is_optional and (name in STARTS_EMPTY or attribute.get("default") == "")


def _needed_by_engine(type_: Type) -> set[str]:
    """The attributes that an update or a delete looks up in the last read."""
    status = type_.get("status", {})
    return {
        *("id", "user_id", type_.get("project", "project_id"), type_.get("name", "name")),
        *(status.get("attribute", "status"), status.get("reason", "").partition(".")[0]),
        *(name for key in ("keys", "unique", "queue_under") for name in type_.get(key, [])),
        *parameters(json.dumps(type_)),
        *_conditions(type_),
    }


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


def _arguments(attributes: dict[str, Attribute]) -> list[str]:
    return [
        argument
        for name, attribute in attributes.items()
        for argument in (attribute.get("argument", name), attribute.get("name_argument"))
        if argument and not attribute.get("noise")
    ]


def _nested_clashes(attributes: dict[str, Attribute]) -> Iterator[str]:
    for attribute in attributes.values():
        yield from _repeated(_arguments(attribute.get("fields", {})))
        yield from _nested_clashes(attribute.get("fields", {}))


def _repeated(names: list[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
