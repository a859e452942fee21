"""Merges our corrections, one file a service, over the derived data. README.md has the format."""

import copy
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from tools.catalog.model import OPERATIONS, Attribute, CatalogError, Service, Type, access

OVERLAYS = Path(__file__).parent / "overlays"

ACCESS_LISTS = ("writable", "create_only", "update_only", "read_only")
FLAG_LISTS = ("required", "secret", "never_returned")
# Keys whose own keys are merged. Every other value replaces the derived one whole.
MERGED = (*OPERATIONS, "microversion", "status")


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let the later one win in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise CatalogError(f"line {key.start_mark.line + 1}: `{key.value}` is given twice")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def load(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_text(), _Loader) or {} if path.exists() else {}


def merge(service: Service, overlay: dict[str, Any]) -> None:
    known = {
        "service",
        "aliases",
        "endpoint",
        "anchors",
        "every_type",
        "every_attribute",
        "types",
        "added_types",
    }
    expect(overlay, known, "key")
    service["aliases"] = sorted({*service["aliases"], *overlay.get("aliases", [])})
    _update(service["endpoint"], overlay.get("endpoint", {}))
    types: dict[str, Type] = service["types"]
    expect(overlay.get("types", {}), types, "type")
    anywhere = {attribute for type_ in types.values() for attribute in type_["attributes"]}
    expect(overlay.get("every_attribute", {}), anywhere, "attribute in `every_attribute`")
    for name, type_ in types.items():
        for attribute, changes in overlay.get("every_attribute", {}).items():
            if (
                attribute in type_["attributes"]
                and type_["attributes"][attribute].get("place") != "path"
            ):
                _update(type_["attributes"][attribute], changes)
        _merge_type(name, type_, overlay.get("every_type", {}))
        _merge_type(name, type_, overlay.get("types", {}).get(name, {}))
    for name, changes in overlay.get("added_types", {}).items():
        if name in types:
            raise CatalogError(f"the SDK has a type `{name}`: move it to `types`")
        types[name] = {"attributes": {attribute: {} for attribute in changes.get("attributes", {})}}
        _merge_type(name, types[name], changes)
    for name, type_ in types.items():
        types[name] = json.loads(json.dumps(type_).replace("$path", type_["path"]))


def _merge_type(name: str, type_: Type, changes: dict[str, Any]) -> None:
    changes = copy.deepcopy(changes)
    try:
        _merge_attributes(type_["attributes"], changes)
    except CatalogError as error:
        raise CatalogError(f"{name}: {error}") from None
    for key in MERGED:
        if isinstance(changes.get(key), dict):
            _update(type_.setdefault(key, {}), changes.pop(key))
    _update(type_, changes)


def _merge_attributes(attributes: dict[str, Attribute], changes: dict[str, Any]) -> None:
    """Takes the keys that concern attributes out of `changes`, the most specific last."""

    def named(key: str) -> list[str]:
        names = changes.pop(key, [])
        expect(names, attributes, f"attribute in `{key}`")
        return list(names)

    for name in named("drop"):
        del attributes[name]
    added = changes.pop("add", {})
    for name in added:
        attributes.setdefault(name, {})
    details = added | changes.get("attributes", {})
    named("attributes")
    if "settable" in changes:
        settable = named("settable")
        for name, attribute in attributes.items():
            if name in settable and access(attribute) == "read_only":
                attribute["access"] = "writable"
            elif (
                name not in settable and (attribute | details.get(name, {})).get("place") != "path"
            ):
                attribute["access"] = "read_only"
    if "updatable" in changes:
        updatable = named("updatable")
        for name, attribute in attributes.items():
            if name in updatable:
                attribute["access"] = "writable"
            elif access(attribute) == "writable" and not (attribute | details.get(name, {})).get(
                "via"
            ):
                attribute["access"] = "create_only"
    for value in ACCESS_LISTS:
        for name in named(value):
            attributes[name]["access"] = value
    for flag in FLAG_LISTS:
        for name in named(flag):
            attributes[name][flag] = True
    for name in named("unfiltered"):
        attributes[name].pop("filter", None)
    for version, names in changes.pop("since", {}).items():
        expect(names, attributes, "attribute in `since`")
        for name in names:
            attributes[name]["since"] = version
    for name, detail in details.items():
        _update(attributes[name], added.get(name, {}) | detail)


def _update(target: dict[str, Any], changes: dict[str, Any]) -> None:
    for key, value in changes.items():
        if value is None:
            target.pop(key, None)
        else:
            target[key] = copy.deepcopy(value)


def expect(names: Iterable[str], known: Iterable[str], what: str) -> None:
    if unknown := sorted(set(names).difference(known)):
        raise CatalogError(f"unknown {what}: {', '.join(unknown)}")
