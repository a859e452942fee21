"""A service's guide page. A test in src/cli/types.rs holds it to what the provider does."""

from collections.abc import Iterator

from tools.catalog.model import (
    Attribute,
    Service,
    Type,
    access,
    is_create_only,
    is_managed,
    is_readable,
    operations,
    shapes,
    wire,
)
from tools.catalog.render import NOTICE

HEAD = """\
---
page_title: "Types: {service}"
subcategory: "Generic resource types"
description: |-
  The types of `service = "{service}"`, with their attributes and import ids.
---

<!-- {notice} -->

# Types of `{service}`

{aliases}A type that has a typed resource shares that resource's attributes, but for
those ending in `_name` that stand in for an id, and with the differences listed here.
`terraform-provider-polystack types {service}/TYPE` prints all attributes of any type, with
their other names.

| Mark | Meaning |
| --- | --- |
| verified | The project's tests take the type through its whole life on a real service. |
| derived only | It follows openstacksdk and the service's API, with no such test. |
| adopts | The object exists already: create takes it over and updates it. |
| an action | Create makes a call, and leaves nothing to refresh or import. |
| create-only | A change replaces the object. Any other change is tried in place. |
| secret | Kept out of `resource`, logs and errors. |
| partly secret | The same for those of its keys that are named like secrets, such as `password`. |
| never returned | The server does not show it, so a change made outside goes unnoticed. |
| from 2.19, below 2.102 | The [microversions](authentication.md#microversions) that have it. |

## Overview

| Type | Use | Proof |
| --- | --- | --- |
"""


def page(service: Service) -> str:
    aliases = f"Also called {_quoted(service['aliases'])}. " if service["aliases"] else ""
    types = service["types"].items()
    lines = [f"| [`{name}`](#{name}) | {_use(type_)} | {_proof(type_)} |" for name, type_ in types]
    for name, type_ in types:
        lines += _section(f"{service['service']}/{name}", type_)
    head = HEAD.format(service=service["service"], notice=NOTICE, aliases=aliases)
    return head + "".join(f"{line}\n" for line in lines)


def _use(type_: Type) -> str:
    if not is_managed(type_):
        return "data source" if is_readable(type_) else "none"
    if not is_readable(type_):
        return "resource (an action)"
    return "resource" if "create" in operations(type_) else "resource (adopts)"


def _proof(type_: Type) -> str:
    return "verified" if type_.get("verified") else "derived only"


def _section(qualified: str, type_: Type) -> Iterator[str]:
    yield from ("", f"## {qualified.partition('/')[2]}", "")
    if "description" in type_:
        yield from (type_["description"], "")
    if "aliases" in type_:
        yield f"- Also called {_quoted(type_['aliases'])}."
    yield f"- Operations: {', '.join(operations(type_)) or 'none'}; {_proof(type_)}."
    if is_managed(type_) and "delete" not in operations(type_):
        yield "- Destroy leaves it as it is."
    if is_managed(type_) and is_readable(type_):
        yield from (f"- Import id: `{form}`" for form in import_forms(qualified, type_))
        if type_.get("name", "id") != "id":
            yield f"- Its `{type_['name']}` serves as its name."
    for name, action in sorted(type_.get("actions", {}).items()):
        inputs = f" Inputs: {_quoted(sorted(action['inputs']))}." if "inputs" in action else ""
        yield f"- [Action](../actions/generic_action.md) `{name}`: {action['description']}{inputs}"
    yield from _differences(type_) if "typed_name" in type_ else _table(type_)


def _differences(type_: Type) -> Iterator[str]:
    """What the typed resource's page does not say."""
    name, attributes = type_["typed_name"], sorted(type_["attributes"].items())
    yield f"- Attributes: see [`{name}`](../resources/{name.removeprefix('polystack_')}.md)."
    if renamed := list(_renamed("", type_["attributes"])):
        yield f"- Named otherwise here: {', '.join(renamed)}."
    if extra := [key for key, attribute in attributes if attribute.get("noise")]:
        yield f"- Only here: {_quoted(extra)}."


def _renamed(prefix: str, attributes: dict[str, Attribute]) -> Iterator[str]:
    for name, attribute in sorted(attributes.items()):
        if "argument" in attribute:
            yield f"`{prefix}{name}` for `{attribute['argument']}`"
        yield from _renamed(f"{prefix}{name}.", attribute.get("fields", {}))


def _table(type_: Type) -> Iterator[str]:
    yield from ("", "| Attribute | Notes | Type | Other names |", "| --- | --- | --- | --- |")
    for name, attribute in sorted(type_.get("attributes", {}).items()):
        others = [*attribute.get("aliases", []), wire(name, attribute)]
        others = [other for other in others if other not in type_["attributes"]]
        kind = attribute.get("type", "any")
        if kind in ("list", "set") and "fields" in attribute:
            kind += "(object)"
        elif "items" in attribute or "item_key" in attribute:
            kind += f"({attribute.get('items', 'string')})"
        if "ref" in attribute:
            kind += f", id of `{attribute['ref']}`"
        notes = ", ".join(_notes(name, attribute, type_))
        yield f"| `{name}` | {notes} | {kind} | {_quoted(others)} |"


def _notes(name: str, attribute: Attribute, type_: Type) -> Iterator[str]:
    if attribute.get("required"):
        yield "required"
    if access(attribute) == "read_only":
        yield "read-only"
    elif is_managed(type_) and is_create_only(name, attribute, type_):
        yield "create-only"
    if attribute.get("secret"):
        yield "secret"
    if attribute.get("secret_keys"):
        yield "partly secret"
    if attribute.get("never_returned"):
        yield "never returned"
    oldest_form = attribute
    while "before" in oldest_form:
        oldest_form = oldest_form["before"]
    if "since" in oldest_form:
        yield f"from {oldest_form['since']}"
    if "removed_in" in attribute:
        yield f"below {attribute['removed_in']}"


def import_forms(qualified: str, type_: Type) -> Iterator[str]:
    name = type_.get("name", "name")
    has_name = any(
        name in (key, wire(key, attribute), *attribute.get("aliases", []))
        for key, attribute in type_["attributes"].items()
    )
    last = [] if "form" in type_ else ["ID_OR_NAME" if has_name else "ID"]
    for keys, when in shapes(type_):
        conditions = [f"{key}={str(value).lower()}" for key, value in when.items() if value]
        yield "/".join([qualified, *(key.upper() for key in keys), *last, *conditions])


def _quoted(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
