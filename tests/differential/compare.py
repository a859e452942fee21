"""Says where two states, plans or sets of replies differ, apart from what a case excuses."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import zip_longest
from string import Template
from typing import Any

from tests.differential.cases import Case, Module
from tests.differential.masks import Mask
from tests.differential.sides import GO, OURS, Look, Side
from tests.harness.proxy import Exchange

EMPTY: tuple[Any, ...] = (None, "", 0, False, [], {})
# They count the writes, or tell which came first.
HISTORY = {"revision_number", "updated_at", "updated", "version", "serial", "standard_attr_id"}
WRITTEN_HEADER = re.compile(r"x-(container|object|account)-(?!bytes|object)|x-(versions|history)")


def differences(go: Any, ours: Any, excused: set[str], path: str = "") -> Iterator[str]:
    """A key that Go lacks is newer than it. Its null may be empty here, and its empty map null."""
    if isinstance(go, dict) and isinstance(ours, dict):
        for key in go.keys() - excused:
            yield from differences(go[key], ours.get(key), excused, f"{path}.{key}")
    elif isinstance(go, list) and isinstance(ours, list) and len(go) == len(ours):
        for index, pair in enumerate(zip_longest(go, ours)):
            yield from differences(*pair, excused, f"{path}[{index}]")
    elif go != ours and not ((go is None and ours in EMPTY) or (go == [] and ours is None)):
        yield f"{path}: Go has {go!r}, we have {ours!r}"


def in_order(value: Any, excused: set[str]) -> Any:
    """Sorts every list of a reply, whose order is the database's."""
    if isinstance(value, dict):
        return {key: in_order(value[key], excused) for key in sorted(value.keys() - excused)}
    if isinstance(value, list):
        return sorted((in_order(item, excused) for item in value), key=json.dumps)
    return value


def by_schema(value: Any, kind: Any, excused: set[str]) -> Any:
    """Sorts the sets of a state, and writes its maps as pairs, so that an added key shows."""
    match kind:
        case _ if value is None:
            return None
        case ["object", fields]:
            kept = sorted(fields.keys() - excused)
            return {name: by_schema(value.get(name), fields[name], excused) for name in kept}
        case ["list" | "set" as collection, element]:
            items = [by_schema(item, element, excused) for item in value]
            return sorted(items, key=_without_empty) if collection == "set" else items
        case ["map", _]:
            return [f"{key}={value[key]}" for key in sorted(value.keys() - excused)]
    return value


def type_of(block: Mapping[str, Any]) -> Any:
    fields = {name: each["type"] for name, each in block.get("attributes", {}).items()}
    for name, each in block.get("block_types", {}).items():
        inner, mode = type_of(each["block"]), each["nesting_mode"]
        fields[name] = inner if mode == "single" else [mode, inner]
    return ["object", fields]


def in_both(go: Any, ours: Any) -> Any:
    """Go's type without the attributes that we do not serve, which `test_schemas.py` sees to."""
    match go, ours:
        case ["object", fields], ["object", served]:
            both = fields.keys() & served.keys()
            return ["object", {name: in_both(fields[name], served[name]) for name in both}]
        case [collection, element], [_, served]:
            return [collection, in_both(element, served)]
    return go


def _without_empty(item: Any) -> str:
    if isinstance(item, dict):
        item = {key: value for key, value in item.items() if value not in EMPTY}
    return json.dumps(item)


def reads(look: Look) -> list[Exchange]:
    return [each for each in look.exchanges if not each.request.is_write and each.answer]


class Comparison:
    """Collects differences in `found`, so that one run shows them all."""

    def __init__(self, module: Module, schemas: Mapping[str, Any]) -> None:
        self.found: list[str] = []
        self._cases = module.cases
        self._schemas = schemas[GO], schemas[OURS]

    def actions(self, what: str, expected: Mapping[str, str], got: Mapping[str, str]) -> None:
        """The first word of `what` is the name under which a case can excuse a difference."""
        for case in self._cases.values():
            wanted, planned = expected.get(case.address), got.get(case.address)
            is_excused = what.split()[0] in case.excused
            # Going back to Go never costs an object.
            if what.startswith("back") and planned in ("replace", "delete"):
                is_excused = False
            if wanted != planned and not is_excused:
                self.found.append(f"{what}: {case.label} plans {planned}, not {wanted}")

    def empty(self, what: str, look: Look) -> None:
        before = len(self.found)
        self.actions(what, {}, look.actions)
        writes = [each for each in look.exchanges if each.request.is_write and not each.is_login]
        # A cluster's data source has a certificate signed, which Magnum does not record.
        writes = [each for each in writes if not each.matches("/certificates$")]
        self.found += [f"{what}: it sent {write}" for write in writes]
        self.show_plan(look, before)

    def show_plan(self, look: Look, count: int) -> None:
        """Add the plan's text if anything was found since `found` had that many."""
        if len(self.found) > count:
            self.found.append(look.plan.text)

    def states(self, what: str, go: Mapping[str, Any], ours: Mapping[str, Any]) -> None:
        for label in go:
            case = self._cases[label]
            if what.split()[0] not in case.excused:
                part = "data_source_schemas" if case.is_data else "resource_schemas"
                blocks = (each[part][f"openstack_{case.type}"]["block"] for each in self._schemas)
                kind = in_both(*map(type_of, blocks))
                # The Go provider forgets `region` for some types, and fills `timeouts` on import.
                forgotten = {"region"} if go[label].get("region") is None else set()
                excused = case.excused | forgotten | {"timeouts"}
                pair = (by_schema(side.get(label), kind, excused) for side in (go, ours))
                self._add(what, label, differences(next(pair), next(pair), set()))

    def objects(self, what: str, go: tuple[Look, Mask], ours: tuple[Look, Mask]) -> None:
        """Compare what the cloud answered when the Go provider read each side's objects."""
        theirs, mine = (self._replies(*side) for side in (go, ours))
        for url, reply in theirs.items():
            excused = HISTORY | self._excused_at(url)
            # Text is emptied with "" or with null, which mean the same.
            one, other = (
                in_order(json.loads(json.dumps(each).replace(': ""', ": null")), excused)
                for each in (reply, mine.get(url))
            )
            found = list(differences(one, other, set()))
            if "cloud" not in excused and one != other:
                self._add(what, url, iter(found or [f": Go has {one}, we have {other}"]))

    def leftovers(self, go: Mapping[str, int], ours: Mapping[str, int]) -> None:
        for url, status in go.items():
            if ours.get(url) != status and "destroy" not in self._excused_at(url):
                after = f"{ours.get(url)} after Go's destroy, and {status} after ours"
                self.found.append(f"destroy: {url} answers {after}")

    def configured(self, step: str, side: Side, values: Mapping[str, Any]) -> None:
        """Without an oracle: the refreshed state holds what is configured, and each `expect`."""
        for case in self._cases.values():
            expected = case.arguments(step) | (case.expect if step == "edit" else {})
            plain = {name: value for name, value in expected.items() if _is_literal(value)}
            filled = json.loads(Template(json.dumps(plain)).safe_substitute(side.known))
            pair = (in_order(each, case.excused) for each in (filled, values[case.label]))
            self._add(f"state after {step}", case.label, differences(next(pair), next(pair), set()))

    def _add(self, what: str, where: str, found: Iterator[str]) -> None:
        self.found += sorted(f"{what}: {where}{difference}" for difference in found)

    def _excused_at(self, url: str) -> set[str]:
        """A URL belongs to the cases that it names, or else to all of them."""
        named: list[Case] = [self._cases[label] for label in re.findall(r"@(\w+)", url)]
        whole = set() if named else {"cloud", "destroy"}
        return {name for case in named or self._cases.values() for name in case.excused} - whole

    @staticmethod
    def _replies(look: Look, mask: Callable[[Any], Any]) -> dict[str, Any]:
        replies = {}
        for each in reads(look):
            assert each.answer
            headers = {name.lower(): value for name, value in each.answer.headers.items()}
            reply: dict[str, Any] = {
                name: value for name, value in headers.items() if WRITTEN_HEADER.match(name)
            }
            reply["code"] = each.answer.status
            if "json" in headers.get("content-type", "") and each.answer.body:
                reply["body"] = json.loads(each.answer.body)
            if "/auth/" not in each.request.path:
                replies[mask(f"{each.service} {each.request.target}")] = mask(reply)
        return replies


def _is_literal(value: Any) -> bool:
    return not re.search(r'"[@=]', json.dumps(value))
