"""Describe a schema's attributes in Markdown."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

GROUPS = {"Required": "required", "Optional": "optional", "Read-Only": "computed"}
FLAGS = {"sensitive": "sensitive", "write_only": "write-only"}
# How the schema describes a wrong spelling that it has only in order to refuse it.
MISSPELLING = "Not an argument"
# So that `terraform test` can mock the provider, the schema says it in words alone.
SAYS_REQUIRED = " Required."
STANDS_IN = re.compile(r"in place of `(\w+)`\.$")
# Every OpenStack resource has these, so they come after a type's own.
COMMON = ("adopt_existing", "extra_attributes", "region_name", "timeouts", "wait")


def attribute_sections(block: dict[str, Any], required: Sequence[str] = ()) -> Iterator[str]:
    """Yield a section for each group. `required` are optional in the schema, and come first."""
    attributes = block.get("attributes", {})
    stand_ins = _stand_ins(attributes)
    names = sorted(attributes.keys() - {*required}, key=lambda name: (name in COMMON, name))
    if attributes:
        yield "## Schema"
    for title in GROUPS:
        lines: list[str] = []
        for name in (*required, *names):
            own_group = "Required" if name in required else group(attributes[name])
            if own_group == title and name not in stand_ins.values():
                lines += listing(name, attributes[name], group(attributes[name]))
                if other := stand_ins.get(name):
                    first, *rest = listing(other, attributes[other], group(attributes[other]))
                    lines += [first.replace("- ", "- Or ", 1), *rest]
        if lines:
            yield f"### {title}"
            yield "\n".join(lines)


def _stand_ins(attributes: dict[str, Any]) -> dict[str, str]:
    """Return the argument that takes a name, by the one that takes the id."""
    found = {name: STANDS_IN.search(it.get("description", "")) for name, it in attributes.items()}
    return {match[1]: name for name, match in found.items() if match and match[1] in attributes}


def group(attribute: dict[str, Any]) -> str:
    if SAYS_REQUIRED in attribute.get("description", ""):
        return "Required"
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
    children = nested.get("attributes", {})
    for child in sorted(children, key=lambda child: (group(children[child]) != "Required", child)):
        if not children[child].get("description", "").startswith(MISSPELLING):
            text = "\n".join(listing(child, children[child], inside))
            yield from (f"  {line}" for line in text.splitlines())


def entry(name: str, notes: list[str], described: dict[str, Any]) -> str:
    description = described.get("description", "").replace(SAYS_REQUIRED, "")
    description = description.replace("\n", "\n  ").replace("  \n", "\n")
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
