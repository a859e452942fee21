"""Asks the service itself to change what the catalogue says cannot change."""

import re
import uuid
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tests.conformance.cases import Case, catalogue, is_returned, named
from tests.conformance.probe import Probe, holds
from tools.catalog.model import (
    Attribute,
    Type,
    access,
    is_create_only,
    is_id,
    is_readable,
    is_updatable,
    operations,
    wire,
)

# How the services refuse a field whatever its value. Any other refusal may be about the value.
REFUSES_FIELD = re.compile(
    r"read-?only|Unrecognized attribute|Additional properties|Unknown attribute|immutable"
    r"|internal attribute|can ?not be (updated|changed|modified)|Cannot (change|update)"
    r"|does not match schema|Provided object is not valid|There is no such action"
    r"|Only the following can be updated|not allowed to be updated",
    re.IGNORECASE,
)
# Magnum adds only what is absent, and takes a map only as text.
NEEDS_TEXT_REPLACED = re.compile(r"has existed|Wrong type\. Expected")
NO_SUCH_CALL = (404, 405, 406, 415, 501)
# Any accepted update may change these.
STAMPS = {"updated", "updated_at", "updated_time", "revision_number"}
NONSENSE = [[{"no": "field takes this"}]]


def marks(type_: Type) -> list[str]:
    """The create-only attributes that a request can try to change.

    The id, a link's keys and a singleton's path are left out: with another value, they name
    another object. So is a parent where no request has a body to name another in, and what only
    the provider obeys.
    """
    if type_.get("form") == "link" or not is_readable(type_):
        return []
    has_no_body = type_.get("update", {}).get("body") is False
    return [
        name
        for name, attribute in type_["attributes"].items()
        if access(attribute) != "read_only"
        and attribute.get("place") != "local"
        and is_create_only(name, attribute, type_)
        and not is_id(name, attribute, type_)
        and not (attribute.get("place") == "path" and ("form" in type_ or has_no_body))
    ]


def faults(case: Case, name: str, probe: Probe, other: dict[str, Any]) -> Iterator[str]:
    """Try one mark. `other` holds values that are known to be valid; the rest are made up."""
    attribute = case.entry["attributes"][name]
    found = probe.settled() or {}
    before = probe.shown(found, name, attribute) if is_returned(attribute) else None
    is_valid = name in other or attribute.get("type") == "bool"
    value = other[name] if name in other else _made_up(attribute, before)
    if is_returned(attribute) and holds(value, before):
        yield f"`other` gives `{name}` the value that it has"
        return
    response = _send(case, name, value, probe, found)
    if response.ok:
        now = probe.settled()
        if now is None:
            yield f"it is gone after a change to `{name}`"
        elif is_returned(attribute) and probe.shown(now, name, attribute) != before:
            yield f"`{name}` is marked create-only, but the server changed it to {value!r}"
        elif attribute.get("place") in ("file", "content"):
            yield f"`{name}` is marked create-only, but the server took new content"
        elif not is_returned(attribute):
            yield from _unseen_faults(case, name, probe, found, now)
        return
    has_no_update = "update" not in operations(case.entry)
    is_about_field = REFUSES_FIELD.search(response.text) or (
        has_no_update and response.status_code in NO_SUCH_CALL
    )
    if not is_valid and not is_about_field:
        answer = " ".join(response.text.split())[:300]
        yield f"`{name}` needs a valid value in `other`: {response.status_code} {answer}"


def _unseen_faults(
    case: Case, name: str, probe: Probe, before: dict[str, Any], after: dict[str, Any]
) -> Iterator[str]:
    """The server has accepted a value that no reply shows. It must prove to have ignored it."""
    varying = {wire(*case.attribute(other)) for other in named(case.varies)} | STAMPS
    # Keystone keeps any field that it does not know, and shows it without acting on it.
    fields = (before.keys() | after.keys()) - varying - {wire(*case.attribute(name))}
    if changed := sorted(field for field in fields if before.get(field) != after.get(field)):
        yield f"`{name}` is marked create-only, but a change to it changed {changed}"
    # A server that takes no notice of a field takes nonsense in it too.
    elif not (nonsense := _send(case, name, NONSENSE, probe, after)).ok:
        answer = " ".join(nonsense.text.split())[:300]
        yield f"`{name}` is marked create-only, but an update takes it and checks it: {answer}"


def _made_up(attribute: Attribute, present: Any) -> Any:
    text = str(uuid.uuid4())
    match attribute.get("type"):
        case "bool":
            return str(present).lower() != "true"
        case "int" | "number":
            return int(present or 0) + 1
        case "list" | "set":
            return [text]
        case "map" | "object":
            return {"other": text}
        case _:
            return text


def _send(case: Case, name: str, value: Any, probe: Probe, found: dict[str, Any]) -> Any:
    entry, attribute = case.entry, case.entry["attributes"][name]
    if attribute.get("place") in ("file", "content") and "set" in attribute.get("via", {}):
        return probe.send(attribute["via"]["set"][0], data=value)
    method, is_patch = _update_style(entry) if "update" in operations(entry) else _usual(case)
    call = {"method": method} | entry.get("update", {})
    field = wire(name, attribute)
    if attribute.get("place") == "header":
        return probe.send(call | {"headers": {field: value}})
    if is_patch:
        operation = {"op": "add", "path": f"/{field}", "value": value}
        response = probe.send(call, json=[operation])
        if not NEEDS_TEXT_REPLACED.search(response.text):
            return response
        text = str(value) if isinstance(value, dict | list) else value
        return probe.send(call, json=[operation | {"op": "replace", "value": text}])
    fields = _repeated(entry, found, probe.known) | {field: value}
    body = call.get("body", {entry["key"]: "{fields}"} if "key" in entry else "{fields}")
    return probe.send(call, json=_with_fields(body, fields, probe.known))


def _with_fields(template: Any, fields: dict[str, Any], known: dict[str, Any]) -> Any:
    """Fill a body. One that spells out its fields gets these beside them."""
    if not isinstance(template, dict):
        return fields
    for envelope, inner in template.items():
        if inner == "{fields}" or isinstance(inner, dict):
            return {envelope: _with_fields(inner, fields, known)}
    return {key: known.get(str(text).strip("{}"), text) for key, text in template.items()} | fields


def _repeated(entry: Type, found: dict[str, Any], known: dict[str, Any]) -> dict[str, Any]:
    """The present values of what a service may want in every update."""
    wants_all = entry.get("update_style") in ("whole", "configured")
    in_body = [
        name
        for name, attribute in entry["attributes"].items()
        if is_updatable(name, attribute, entry) and not {"via", "place"} & set(attribute)
    ]
    fields = {}
    for name, attribute in entry["attributes"].items():
        field, is_in_body = wire(name, attribute), name in in_body
        if is_in_body and not is_returned(attribute):
            fields[field] = known.get(name)
        elif (
            access(attribute) == "update_only"
            or (wants_all and attribute.get("required"))
            or (is_in_body and (name in ("name", "description") or len(in_body) == 1))
        ):
            fields[field] = found.get(field)
    return {field: value for field, value in fields.items() if value}


def _update_style(entry: Type) -> tuple[str, bool]:
    is_patch = entry.get("update_style") == "json_patch"
    return entry.get("update", {}).get("method", "PATCH" if is_patch else "PUT"), is_patch


def _usual(case: Case) -> tuple[str, bool]:
    """How most of the service's types are updated, for one that the catalogue says cannot be."""
    types = catalogue(case.service)["types"].values()
    styles = Counter(_update_style(type_) for type_ in types if "update" in operations(type_))
    return styles.most_common(1)[0][0] if styles else ("PUT", False)
