"""Describe a schema's attributes in Markdown."""

from collections.abc import Iterator
from typing import Any

GROUPS = {"Required": "required", "Optional": "optional", "Read-Only": "computed"}
FLAGS = {"sensitive": "sensitive", "write_only": "write-only"}
# How the schema describes a wrong spelling that it has only in order to refuse it.
MISSPELLING = "Not an argument"


def attribute_sections(block: dict[str, Any]) -> Iterator[str]:
    """Yield a section for each group, with nested attributes listed under their parent."""
    attributes = sorted(block.get("attributes", {}).items())
    if attributes:
        yield "## Schema"
    for title in GROUPS:
        members = [(name, item) for name, item in attributes if group(item) == title]
        if members:
            yield f"### {title}"
            yield "\n".join(line for name, item in members for line in listing(name, item, title))


def group(attribute: dict[str, Any]) -> str:
    return next(title for title, flag in GROUPS.items() if attribute.get(flag))


def listing(name: str, attribute: dict[str, Any], implied_group: str) -> Iterator[str]:
    nested = attribute.get("nested_type", {})
    if nested:
        mode = nested["nesting_mode"]
        notes = ["object" if mode == "single" else f"{mode} of object"]
    else:
        notes = [type_name(attribute["type"])]
    if group(attribute) != implied_group:
        notes.append(group(attribute).lower())
    notes += [word for flag, word in FLAGS.items() if attribute.get(flag)]
    yield entry(name, notes, attribute)
    inside = "Read-Only" if group(attribute) == "Read-Only" else "Optional"
    for child, item in sorted(nested.get("attributes", {}).items()):
        if item.get("description", "").startswith(MISSPELLING):
            continue
        yield from (f"  {line}" for line in "\n".join(listing(child, item, inside)).splitlines())


def entry(name: str, notes: list[str], described: dict[str, Any]) -> str:
    description = described.get("description", "").replace("\n", "\n  ").replace("  \n", "\n")
    return f"- `{name}` ({', '.join(notes)}) {description}".rstrip()


def type_name(wire: Any) -> str:
    match wire:
        case "dynamic":
            return "any type"
        case ["object", dict(attributes)]:
            return f"object with {', '.join(f'`{name}`' for name in sorted(attributes))}"
        case ["tuple", _]:
            return "tuple"
        case [collection, element]:
            return f"{collection} of {type_name(element)}"
    return str(wire)
