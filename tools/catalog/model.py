"""The catalogue as plain YAML data, in the format of docs/guides/catalog-files.md."""

import re
from pathlib import Path
from typing import Any, TypeAlias

Attribute: TypeAlias = dict[str, Any]
Type: TypeAlias = dict[str, Any]
Service: TypeAlias = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
OPERATIONS = ["create", "read", "update", "delete", "list"]


class CatalogError(Exception):
    """A mistake in an overlay or a conformance case."""


def parameters(template: str) -> list[str]:
    """The placeholders of a path, in URL order."""
    return re.findall(r"\{(\w+)\*?\}", template)


def operations(type_: Type) -> list[str]:
    return list(type_.get("operations", OPERATIONS))


def is_managed(type_: Type) -> bool:
    """Whether the type can be a resource, and not only a data source."""
    return not {"create", "update"}.isdisjoint(operations(type_))


def wire(name: str, attribute: Attribute) -> str:
    return str(attribute.get("wire", name))


def access(attribute: Attribute) -> str:
    return str(attribute.get("access", "writable"))
