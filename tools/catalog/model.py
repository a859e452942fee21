"""The catalogue as plain YAML data, in the format of docs/guides/catalog-files.md."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

Attribute: TypeAlias = dict[str, Any]
Type: TypeAlias = dict[str, Any]
Service: TypeAlias = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
OPERATIONS = ["create", "read", "update", "delete", "list"]


class CatalogError(Exception):
    """A mistake in a catalogue file."""


def parameters(template: str) -> list[str]:
    """The placeholders of a path, in URL order."""
    return re.findall(r"\{(\w+)\*?\}", template)


def operations(type_: Type) -> list[str]:
    return list(type_.get("operations", OPERATIONS))


def is_managed(type_: Type) -> bool:
    """Whether the type can be a resource, and not only a data source."""
    return not {"create", "update"}.isdisjoint(operations(type_))


def is_readable(type_: Type) -> bool:
    return not {"read", "list"}.isdisjoint(operations(type_))


def wire(name: str, attribute: Attribute) -> str:
    return str(attribute.get("wire", name))


def access(attribute: Attribute) -> str:
    return str(attribute.get("access", "writable"))


def is_id(name: str, attribute: Attribute, type_: Type) -> bool:
    field = type_.get("id", "id")
    is_part = name in parameters(field)
    return "form" not in type_ and (name == "id" or wire(name, attribute) == field or is_part)


def is_create_only(name: str, attribute: Attribute, type_: Type) -> bool:
    """Whether a change to an attribute that can be set replaces the object."""
    identifying = {key for keys, when in shapes(type_) for key in [*keys, *when]}
    has_own_writes = not {"set", "add", "remove"}.isdisjoint(attribute.get("via", {}))
    return (
        access(attribute) == "create_only"
        or name in identifying
        or is_id(name, attribute, type_)
        or not ("update" in operations(type_) or has_own_writes)
    )


def is_updatable(name: str, attribute: Attribute, type_: Type) -> bool:
    """Whether a change is written in place. A URL's parts and local flags are not written."""
    is_sent = attribute.get("place") not in ("path", "local")
    is_written = access(attribute) != "read_only" and is_sent
    return is_written and not is_create_only(name, attribute, type_)


def shapes(type_: Type) -> Iterator[tuple[list[str], dict[str, object]]]:
    """The keys and conditions of the type's own path, then of each variant."""
    for shape in [type_, *type_.get("variants", [])]:
        keys = [key for key in parameters(shape["path"]) if not key.startswith("current_")]
        yield type_.get("keys", keys), shape.get("when", {})
