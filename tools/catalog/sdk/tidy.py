"""Puts a derived type into the form of a file: keys in their usual order, defaults left out."""

from typing import Any

from tools.catalog.model import OPERATIONS, Attribute, Type, access, is_managed, operations

TYPE_KEYS = ["aliases", "path", "form", "operations", "key", "list_key", "id", "attributes"]
ATTRIBUTE_KEYS = ["wire", "read", "aliases", "type", "items", "place", "access", "required", "ref"]
WRITE_KEYS = ("refuses_null", "required", "default", "clear")


def tidy_type(type_: Type) -> Type:
    allowed = [operation for operation in OPERATIONS if operation in operations(type_)]
    attributes = type_["attributes"]
    if not is_managed(type_):
        for attribute in attributes.values():
            if attribute.get("place") != "path":
                attribute["access"] = "read_only"
    kept = {key: value for key, value in type_.items() if key in allowed or key not in OPERATIONS}
    kept["operations"] = allowed
    kept["attributes"] = {
        name: _tidy_attribute(name, attribute) for name, attribute in attributes.items()
    }
    defaults = {
        "operations": OPERATIONS,
        "id": "id",
        "name": "name",
        "form": "collection",
        "update_style": "changed",
    }
    return _ordered(kept, TYPE_KEYS, defaults, meaningful_when_empty=("operations",))


def _tidy_attribute(name: str, attribute: Attribute) -> Attribute:
    if access(attribute) == "read_only":
        attribute = {key: value for key, value in attribute.items() if key not in WRITE_KEYS}
    if attribute.get("secret"):
        # A filter would put it in a URL.
        attribute = attribute | {"filter": None}
    defaults = {
        "wire": name,
        "read": attribute.get("wire", name),
        "type": "any",
        "place": "body",
        "access": "writable",
    }
    return _ordered(
        attribute,
        ATTRIBUTE_KEYS,
        defaults,
        meaningful_when_empty=("default", "clear"),
    )


def _ordered(
    data: dict[str, Any],
    order: list[str],
    defaults: dict[str, Any],
    meaningful_when_empty: tuple[str, ...],
) -> dict[str, Any]:
    """Keys that `order` lacks go before its last."""
    keys = sorted(data, key=lambda key: order.index(key) if key in order else len(order) - 1.5)
    return {
        key: data[key]
        for key in keys
        if data[key] != defaults.get(key) and (data[key] or key in meaningful_when_empty)
    }
