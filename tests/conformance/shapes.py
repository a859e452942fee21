"""Holds the catalogue's types, `starts_empty` and `required` to what the service says."""

from collections.abc import Iterator
from typing import Any

from tests.conformance.cases import Case, is_empty, is_returned, named
from tests.conformance.probe import Probe
from tests.conformance.stack import Stack
from tools.catalog.model import Attribute, access, operations, wire

# What a create's description may hold for it to be a plain POST of the attributes.
PLAIN_CREATE = {"reply", "reply_id", "defaults", "since", "before"}


def check(stack: Stack) -> None:
    """Add the faults of the objects that have just been created."""
    one_of_each = {case.kind: case for case in stack.subjects}.values()

    def arguments(case: Case) -> tuple[Case, Probe, dict[str, Any]]:
        return case, stack.probe(case), stack.fill.value(case, stack.values(case))

    stack.report("shapes", stack.subjects, lambda case: _of_reply(*arguments(case)))
    stack.report("required", one_of_each, lambda case: _of_required(*arguments(case)))


def _of_reply(case: Case, probe: Probe, given: dict[str, Any]) -> Iterator[str]:
    found = probe.fetch() or {}
    is_set = {case.attribute(spelling)[0] for spelling in given} | named(case.varies)
    for spelling, value in given.items():
        if case.attribute(spelling)[1].get("place") == "rest":
            is_set |= set(value)
    for name, attribute in case.entry["attributes"].items():
        if not is_returned(attribute) or attribute.get("place") in ("path", "rest") or name == "id":
            continue
        shown = probe.shown(found, name, attribute)
        yield from _misfits(name, attribute, shown)
        if isinstance(shown, dict):  # Swift shows secrets that have arguments of their own here too
            shown = {key: value for key, value in shown.items() if "temp-url-key" not in key}
        if attribute.get("starts_empty") and name not in is_set and not is_empty(shown):
            yield f"`{name}` is marked `starts_empty`, but starts as {shown!r}"


def _of_required(case: Case, probe: Probe, given: dict[str, Any]) -> Iterator[str]:
    """Send the create again without each required attribute, since a plan refuses to."""
    entry = case.entry
    if "create" not in operations(entry) or set(entry.get("create", {})) - PLAIN_CREATE:
        return
    fields = {
        attribute.get("create_wire", wire(name, attribute)): (attribute, value)
        for spelling, value in given.items()
        for name, attribute in [case.attribute(spelling)]
        if _is_in_create(attribute)
    }
    for left_out in (
        field for field, (attribute, _) in fields.items() if attribute.get("required")
    ):
        body = {field: value for field, (_, value) in fields.items() if field != left_out}
        call = {"method": "POST", "path": entry["path"]}
        response = probe.send(call, json={entry["key"]: body} if "key" in entry else body)
        # A conflict with the first object means that the request itself was in order.
        if response.ok or response.status_code == 409:
            yield f"`{left_out}` is not required: a create without it gets {response.status_code}"


def _is_in_create(attribute: Attribute) -> bool:
    via = attribute.get("via", {})
    is_inline = via.get("inline_on_create") or not {"set", "add"} & set(via)
    return bool(is_inline) and "place" not in attribute and access(attribute) != "update_only"


def _misfits(path: str, attribute: Attribute, value: Any) -> Iterator[str]:
    kind, fields = attribute.get("type", "any"), attribute.get("fields", {})
    if is_empty(value) or kind == "any":
        return
    element = {"type": attribute.get("items", "object" if fields else "any"), "fields": fields}
    if kind in ("list", "set") and isinstance(value, list):
        for item in value:
            yield from _misfits(f"{path}[]", element, item)
    elif kind in ("map", "object") and isinstance(value, dict):
        for key, item in value.items():
            inner = element if "items" in attribute else fields.get(key, {})
            yield from _misfits(f"{path}.{key}", inner, item)
    elif not _converts(value, kind) and not ("joined_by" in attribute and isinstance(value, str)):
        yield f"`{path}` is typed as {kind}, but reads {value!r}"


def _converts(value: Any, kind: str) -> bool:
    text = str(value).lower()
    match kind:
        case "string":
            return not isinstance(value, list | dict)
        case "bool":
            return text in ("true", "false")
        case "int" | "number":
            return text.removeprefix("-").replace(".", "", kind == "number").isdigit()
    return False
