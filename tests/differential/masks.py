"""Takes out of a value all that two equal projects differ in: ids, names, times and addresses."""

import json
import re
import time
from typing import Any

from tests.differential.sides import Side

ID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12,}")
# A time of this run keeps its format. One that a case sets is in 2099, and stays.
YEARS = "|".join(str(time.gmtime().tm_year + step) for step in (-1, 0, 1))
NOW = re.compile(rf"({YEARS})-\d\d-\d\d([T ])\d\d:\d\d:\d\d(\.\d+)?")
PICKED_BY_THE_CLOUD = {
    ID: "<id>",
    re.compile(r"side-[0-9a-f]{8}"): "<name on the other side>",
    NOW: r"<date>\2<time>",
    re.compile(r"fa:16:3e(:[0-9a-f]{2}){3}"): "<mac>",
    re.compile(r"\b(203\.0\.113|10\.0\.0)\.\d+\b(?!/)"): r"\1.<host>",
    re.compile(r"127\.0\.0\.1:\d+"): "<lab>",
}


class Mask:
    def __init__(self, side: Side) -> None:
        self._names = {value: f"${name}" for name, value in side.known.items()}
        states = side.own.state()
        ids = {
            case.label: ID.findall(states[case.address]["id"])
            for case in side.module.cases.values()
            if not case.is_data
        }
        # An id that is made of several, such as ZONE/RECORDSET, names only what has no name yet.
        for label in sorted(ids, key=lambda label: len(ids[label])):
            for part in ids[label]:
                self._names.setdefault(part, f"@{label}")

    def text(self, text: str) -> str:
        for value, name in self._names.items():
            text = text.replace(value, name)
        for pattern, replacement in PICKED_BY_THE_CLOUD.items():
            text = pattern.sub(replacement, text)
        return text

    def __call__(self, value: Any) -> Any:
        return json.loads(self.text(json.dumps(value)))
