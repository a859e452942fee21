"""Proves `list_matches_read`: the list shows the object as its own read does."""

import json
from collections.abc import Iterator
from typing import Any

from tests.conformance.cases import Case
from tests.conformance.probe import Probe
from tools.catalog.model import Attribute, wire

ABSENT = "absent"
# An object may change between the requests, as a new port's status does.
ATTEMPTS = 3


def faults(case: Case, probe: Probe) -> Iterator[str]:
    entry = case.entry
    if not entry.get("list_matches_read"):
        return
    id_ = probe.known["id"]
    query = {"repeated": {"id": id_}, "in": {"id": f"in:{id_}"}}.get(entry.get("id_filter", ""), {})
    attributes = {wire(name, item): item for name, item in entry["attributes"].items()}
    for _ in range(ATTEMPTS):
        read, listed = probe.fetch() or {}, probe.listed(query)
        if listed is None:  # the provider then reads it alone
            if not entry.get("unlisted"):
                yield "the list lacks it"
            return
        differences = list(_differences(attributes, read, listed))
        if not differences:
            return
    yield from differences


def _differences(
    attributes: dict[str, Attribute], read: dict[str, Any], listed: dict[str, Any]
) -> Iterator[str]:
    for field in sorted(read.keys() | listed.keys()):
        attribute = attributes.get(field, {})
        own, shown = (_normal(attribute, side.get(field, ABSENT)) for side in (read, listed))
        if attribute.get("not_in_list"):
            if field in listed:
                yield f"`{field}` is marked not_in_list, but the list has it"
        elif own != shown and not (attribute.get("partly_in_list") and listed.get(field)):
            yield f"a read shows `{field}` as {own!r}, and the list as {shown!r}"


def _normal(attribute: Attribute, value: Any) -> Any:
    """The value as the provider keeps it: sets in one order, and no field that lists lack."""
    if isinstance(value, list):
        items = [_normal(attribute, item) for item in value]
        is_set = attribute.get("type") == "set"
        return sorted(items, key=lambda item: json.dumps(item, sort_keys=True)) if is_set else items
    if isinstance(value, dict):
        fields = attribute.get("fields", {})
        return {
            key: _normal(fields.get(key, {}), item)
            for key, item in value.items()
            if not fields.get(key, {}).get("not_in_list")
        }
    return value
