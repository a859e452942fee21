"""What a provider binary serves, as the lines of `catalog/schema.lock`."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.catalog.lock import VERSION, Entry, Lock
from tools.docs.cli import Cli

KINDS = {
    "resource_schemas": "resource",
    "data_source_schemas": "data",
    "ephemeral_resource_schemas": "ephemeral",
    "list_resource_schemas": "list",
    "action_schemas": "action",
}
FLAGS = ("required", "optional", "computed", "sensitive", "write_only")
# A schema has no mark for it, so an argument outside the catalogue is taken at its word.
SAYS_IT_REPLACES = re.compile(r"\breplaces\b|\b(creates|forces) a new\b")


def served(binary: Path) -> Lock:
    with tempfile.TemporaryDirectory() as scratch:
        schemas = Cli(binary, Path(scratch)).schema()
    types = json.loads(subprocess.check_output([binary, "types", "--json"]))
    return lock_of(schemas, {type_["typed_name"]: type_["attributes"] for type_ in types})


def lock_of(schemas: dict[str, Any], typed: dict[str, dict[str, Any]]) -> Lock:
    """`schemas` is as Terraform prints them, and `typed` has each typed resource's attributes."""
    lock = {"provider polystack": _block(schemas["provider"]["block"], None)}
    for key, kind in KINDS.items():
        for name, schema in schemas.get(key, {}).items():
            is_resource = kind == "resource"
            block = _block(schema["block"], typed.get(name, {}) if is_resource else None)
            version = {VERSION: Entry(str(schema["version"]))} if is_resource else {}
            lock[f"{kind} {name}"] = version | block
    for name, schema in schemas.get("resource_identity_schemas", {}).items():
        lock[f"identity {name}"] = {
            key: _entry(it["type"], "required" if it.get("required_for_import") else "optional")
            for key, it in schema["attributes"].items()
        }
    for name, function in schemas.get("functions", {}).items():
        parameters = enumerate(function.get("parameters", []), 1)
        lock[f"function {name}"] = {
            "(result)": _entry(function["return_type"], "computed"),
            **{f"({place})": _entry(it["type"], "required") for place, it in parameters},
        }
    return lock


def _block(block: dict[str, Any], facts: dict[str, Any] | None) -> dict[str, Entry]:
    return dict(_attributes("", block.get("attributes", {}), facts))


def _attributes(
    prefix: str, attributes: dict[str, Any], facts: dict[str, Any] | None
) -> Iterator[tuple[str, Entry]]:
    """`facts` are the catalogue's. They are `None` where nothing is created or replaced."""
    by_argument = {fact["argument"]: fact for fact in (facts or {}).values()}
    for name, attribute in attributes.items():
        fact = by_argument.get(name, {})
        flags = {flag for flag in FLAGS if attribute.get(flag)}
        if fact.get("required"):
            flags.add("needed")
        says_so = facts is not None and SAYS_IT_REPLACES.search(attribute.get("description", ""))
        if fact.get("create_only", False) if fact else says_so:
            flags.add("replaces")
        if nested := attribute.get("nested_type"):
            mode = nested["nesting_mode"]
            kind = "object" if mode == "single" else f"{mode}(object)"
            yield f"{prefix}{name}", Entry(kind, frozenset(flags))
            inner = None if facts is None else fact.get("fields", {})
            yield from _attributes(f"{prefix}{name}.", nested["attributes"], inner)
        else:
            yield f"{prefix}{name}", _entry(attribute["type"], *flags)


def _entry(type_: Any, *flags: str) -> Entry:
    return Entry(_notation(type_), frozenset(flags))


def _notation(type_: Any) -> str:
    match type_:
        case ["object", dict(fields), *_]:
            return f"object({','.join(f'{k}:{_notation(v)}' for k, v in sorted(fields.items()))})"
        case [str(collection), element]:
            return f"{collection}({_notation(element)})"
    return str(type_)
