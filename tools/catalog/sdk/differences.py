"""How one release of the SDK differs from another, and what the catalogue says on each point.

The catalogue corrects the SDK in many places, so comparing those two would bury the news.
"""

import json
from collections.abc import Iterator
from typing import Any

from tools.catalog.model import Service

# The keys whose entries are named things, each with the word for one.
NAMED = {"services": "service", "types": "type", "attributes": "attribute"}


def differences(
    old: dict[str, Service], new: dict[str, Service], catalogue: dict[str, Service]
) -> Iterator[str]:
    """A line for each change that the catalogue does not have yet."""
    return _named("services", "", old, new, catalogue)


def _named(
    key: str, owner: str, old: dict[str, Any], new: dict[str, Any], ours: dict[str, Any]
) -> Iterator[str]:
    for name in sorted(old.keys() | new.keys()):
        place = f"{owner}{'/' if key == 'types' else '.'}{name}" if owner else name
        if name not in ours and name not in old:
            yield f"{place}: a new {NAMED[key]}{_summary(key, new[name])}"
        elif name in ours and name not in new:
            yield f"{place}: the SDK has dropped this {NAMED[key]}"
        elif name in ours:
            yield from _keys(place, old.get(name, {}), new[name], ours[name])


def _keys(
    place: str, old: dict[str, Any], new: dict[str, Any], ours: dict[str, Any]
) -> Iterator[str]:
    for key in sorted(old.keys() | new.keys()):
        if key in NAMED:
            yield from _named(key, place, old.get(key, {}), new.get(key, {}), ours.get(key, {}))
        elif new.get(key) not in (old.get(key), ours.get(key)):
            was, now, here = (json.dumps(side.get(key)) for side in (old, new, ours))
            yield f"{place}: `{key}` was {was} and is {now}; the catalogue has {here}"


def _summary(key: str, new: dict[str, Any]) -> str:
    match key:
        case "services":
            return f", with the types {', '.join(new['types'])}"
        case "types":
            return f", at {new['path']}"
    return f": {json.dumps(new)}"
