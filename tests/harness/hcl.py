"""Write Python values as HCL."""

import json
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

GENERIC = "polystack_generic_resource"


class Raw(str):
    """An HCL expression, written as it stands."""


def literal(value: object) -> str:
    """Return the HCL for `value`. Text stays text, even when it holds `${`."""
    match value:
        case Raw() | Decimal():
            return str(value)
        case str() | Path():
            # HCL has no \b or \f, which JSON would write for those two characters.
            text = "".join(
                f"\\u{ord(c):04x}" if c in "\b\f" else json.dumps(c, ensure_ascii=False)[1:-1]
                for c in str(value)
            )
            return '"' + text.replace("${", "$${").replace("%{", "%%{") + '"'
        case Mapping():
            pairs = (f"{literal(key)} = {literal(item)}" for key, item in value.items())
            return "{ " + ", ".join(pairs) + " }"
        case list() | tuple():
            return "[" + ", ".join(map(literal, value)) + "]"
        case _:
            return json.dumps(value, allow_nan=False)


def sensitive(value: object) -> Raw:
    return Raw(f"sensitive({literal(value)})")


def unknown(value: object) -> Raw:
    """Return `value` in an expression that is unknown while `terraform_data.later` is new."""
    return Raw(f"[{literal(value)}][length(terraform_data.later.id) * 0]")


def block(kind: str, /, *labels: str, **arguments: object) -> str:
    """Return a block: `block("resource", "polystack_cce_node_pool", "web", name="web")`."""
    lines = "".join(f"  {name} = {literal(value)}\n" for name, value in arguments.items())
    return f"{' '.join([kind, *map(literal, labels)])} {{\n{lines}}}\n"


def generic(label: str, kind: str, attributes: object, /, **arguments: object) -> str:
    """Return a generic resource: `generic("net", "network/network", {"name": "web"})`."""
    service, type_name = kind.split("/")
    place = {"service": service, "type": type_name, "attributes": attributes}
    return block("resource", GENERIC, label, **place, **arguments)


def ignoring(resource: str, *names: str) -> str:
    """Return a generic resource with these of its `attributes` in `ignore_changes`."""
    return with_lifecycle(resource, ignore_changes=[Raw(f"attributes.{name}") for name in names])


def at(label: str) -> str:
    """Return a generic resource's address."""
    return f"{GENERIC}.{label}"


def ref(label: str, path: str = "id") -> Raw:
    """Refer to an attribute of a generic resource: `ref("net")`, `ref("net", "resource.mtu")`."""
    return Raw(f"{at(label)}.{path}")


def typed(label: str, name: str, /, **arguments: object) -> str:
    """Return a typed resource: `typed("net", "network", name="web")`."""
    return block("resource", f"polystack_{name}", label, **arguments)


def with_lifecycle(resource: str, **settings: object) -> str:
    return resource.removesuffix("}\n") + block("lifecycle", **settings) + "}\n"
