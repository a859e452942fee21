"""Fills in what the SDK and the overlays leave unsaid about values. README.md has the format."""

import re
from pathlib import Path
from typing import Any

from tools.catalog import overlay
from tools.catalog.model import Attribute, CatalogError, Service, Type

SHAPES = Path(__file__).parent / "shapes"
HARVESTED = Path(__file__).parent / "harvested"

SCALARS = ("string", "int", "number", "bool")
FLAGS = ("required", "noise", "starts_empty")
TEXT = re.compile(r"id|(\w+_)?(uuid|status|status_reason)|\w+_at")


def apply(service: Service) -> None:
    written = overlay.load(SHAPES / f"{service['service']}.yaml")
    written.pop("anchors", None)
    harvested = overlay.load(HARVESTED / f"{service['service']}.yaml")
    overlay.expect(written, service["types"], "type")
    for name, type_ in service["types"].items():
        try:
            _fill_type(type_, written.get(name, {}))
        except CatalogError as error:
            raise CatalogError(f"{name}: {error}") from None
        for attribute_name, attribute in type_["attributes"].items():
            if TEXT.fullmatch(attribute_name):
                attribute.setdefault("type", "string")
            _fill_if_agreed(attribute, harvested.get(name, {}).get(attribute_name, {}))
            _pass_down(attribute)


def _fill_type(type_: Type, written: dict[str, Any]) -> None:
    attributes = type_["attributes"]
    overlay.expect(written, {"typed_name", "attributes", *SCALARS, *FLAGS}, "key")
    if "typed_name" in written:
        type_.setdefault("typed_name", written["typed_name"])
    shapes = [
        *written.get("attributes", {}).items(),
        *((name, scalar) for scalar in SCALARS for name in written.get(scalar, [])),
        *((name, {flag: True}) for flag in FLAGS for name in written.get(flag, [])),
    ]
    overlay.expect((name for name, _ in shapes), attributes, "attribute")
    for name, shape in shapes:
        fill(attributes[name], expanded(shape))


def expanded(shape: str | dict[str, Any]) -> Attribute:
    """`set(string)` is short for `{type: set, items: string}`, in `fields` too."""
    attribute: Attribute = {"type": shape} if isinstance(shape, str) else dict(shape)
    if match := re.fullmatch(r"(\w+)\((\w+)\)", attribute.get("type", "")):
        attribute |= {"type": match[1], "items": match[2]}
    if "fields" in attribute:
        attribute["fields"] = {key: expanded(field) for key, field in attribute["fields"].items()}
    return attribute


def fill(attribute: Attribute, facts: Attribute) -> None:
    """Adds the facts that the attribute does not have a word on yet."""
    for key, value in facts.items():
        if key == "fields":
            for name, field in value.items():
                fill(attribute.setdefault("fields", {}).setdefault(name, {}), field)
        else:
            attribute.setdefault(key, value)


def _fill_if_agreed(attribute: Attribute, facts: Attribute) -> None:
    kind = attribute.get("type", facts.get("type"))
    is_plain = "fields" not in attribute and "item_key" not in attribute
    if is_plain and facts.get("type") == ("list" if kind == "set" else kind):
        fill(attribute, facts)


def _pass_down(attribute: Attribute) -> None:
    """No reply shows the fields of what no reply shows."""
    for field in attribute.get("fields", {}).values():
        if attribute.get("never_returned"):
            field["never_returned"] = True
        _pass_down(field)
