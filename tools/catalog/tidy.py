"""Puts merged data into its one written form: keys in the guide's order, defaults left out."""

from typing import Any

from tools.catalog.model import OPERATIONS, Attribute, Type, access, is_managed, operations

TYPE_KEYS = [
    "path", "root", "aliases", "typed_name", "description",
    "form", "operations", "key", "list_key", "id", "id_is_url", "name", "keys",
    "variants", "microversion", "headers", "create", "read", "update", "delete", "list",
    "before_delete", "update_style", "list_item_key", "only_if", "list_matches_read", "id_filter",
    "witnesses", "page_by_marker", "bulk_create", "bulk_shares", "batch_add",
    "client_id", "unique", "equivalents", "status",
    "timeout_minutes", "queue_under", "advice", "verified", "actions", "attributes",
]  # fmt: skip

ATTRIBUTE_KEYS = [
    "wire", "create_wire", "read", "aliases", "type", "items", "item_key", "joined_by", "place",
    "access", "required", "default", "clear", "null_on_create", "merges", "never_returned",
    "fingerprint", "secret", "secret_keys", "mask", "compare", "synonyms", "filter",
    "filter_is_regex", "ref", "name_in", "since", "removed_in", "before", "fields", "via",
]  # fmt: skip

WRITE_KEYS = (
    "refuses_null",
    "create_wire",
    "required",
    "default",
    "clear",
    "null_on_create",
    "needs",
)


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
        if "get" not in attribute.get("via", {}):
            attribute.pop("via", None)
    if attribute.get("secret"):
        # A filter would put it in a URL.
        attribute = attribute | {"filter": None}
    if isinstance(attribute.get("compare"), str):
        attribute = attribute | {"compare": [attribute["compare"]]}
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
        meaningful_when_empty=("default", "clear", "unset_if_imported"),
    )


def _ordered(
    data: dict[str, Any],
    order: list[str],
    defaults: dict[str, Any],
    meaningful_when_empty: tuple[str, ...],
) -> dict[str, Any]:
    """Keeps keys that `order` lacks: the provider's own parser refuses a misspelt one."""
    keys = sorted(data, key=lambda key: order.index(key) if key in order else len(order) - 1.5)
    return {
        key: data[key]
        for key in keys
        if data[key] != defaults.get(key) and (data[key] or key in meaningful_when_empty)
    }
