"""Makes a driver's operations slow, stuck or failing for one project or object.

Tests write the rules as files while the lab runs: see tests/harness/back_ends.py.
"""

from __future__ import annotations

import contextlib
import fnmatch
import functools
import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path.home() / "behaviour"
# The fields by which a rule can name an object that a driver is given.
SUBJECT_FIELDS = ("project_id", "id", "uuid", "share_id")
MESSAGE = "the lab was told to fail this operation"


@dataclass(frozen=True)
class Rule:
    path: Path
    subject: str
    operation: str
    effect: str
    value: int


def rules(effect: str, operation: str, objects: Iterable[object]) -> list[Rule]:
    """The rules with this effect that name the operation and one of the objects."""
    found = []
    for path in FOLDER.glob(f"{effect}-*.json"):
        with contextlib.suppress(FileNotFoundError):
            found.append(Rule(path, **json.loads(path.read_text())))
    found = [rule for rule in found if fnmatch.fnmatch(operation, rule.operation)]
    subjects = _subjects(objects) if found else set()
    return [rule for rule in found if rule.subject in subjects]


def seconds(operation: str, *objects: object) -> int:
    return max((rule.value for rule in rules("delay", operation, objects)), default=0)


def use_up(effect: str, operation: str, *objects: object) -> bool:
    """Whether a rule applies. Each file serves once, so that a test can count."""
    for rule in rules(effect, operation, objects):
        with contextlib.suppress(FileNotFoundError):
            rule.path.unlink()
            return True
    return False


def perform(operation: str, *objects: object, refusal: Exception | None = None) -> None:
    """Take as long as the rules say, and then fail if they say so."""
    time.sleep(seconds(operation, *objects))
    while rules("hold", operation, objects):
        time.sleep(0.2)
    if refusal and use_up("refuse", operation, *objects):
        raise refusal
    if use_up("fail", operation, *objects):
        raise RuntimeError(MESSAGE)


def govern(
    driver: type, service: str, methods: str, refusals: Mapping[str, Callable[[], Exception]] = {}
) -> None:
    """Put these methods under the rules. `refusals` are the errors that a service rolls back on."""

    def governed(name: str, method: Any) -> Any:
        @functools.wraps(method)
        def run(self: object, *arguments: object, **options: object) -> Any:
            refusal = refusals[name]() if name in refusals else None
            perform(f"{service}.{name}", *arguments, *options.values(), refusal=refusal)
            return method(self, *arguments, **options)

        return run

    for name in methods.split():
        setattr(driver, name, governed(name, getattr(driver, name)))


def _subjects(objects: Iterable[Any]) -> set[str]:
    found = set()
    for item in objects:
        for field in SUBJECT_FIELDS:
            with contextlib.suppress(Exception):  # each service has its own error for "not loaded"
                found.add(str(item[field] if isinstance(item, dict) else getattr(item, field)))
    return found
