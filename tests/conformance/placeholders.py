"""What `${...}` stands for in one run: an expression for the CLI, or a value for the checks."""

import random
import secrets
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tests.conformance import forms
from tests.conformance.cases import NOT_CASES, PLACEHOLDER, Case, dig
from tests.harness import Raw, literal

# Each of these means something in a URL, a pattern, SQL or some service's filter syntax.
AWKWARD = " é+&=%2F#?,:'\"\\("


class Placeholders:
    """`signed_in` gives the ids of the project and the user that a case runs as."""

    def __init__(self, folder: Path, signed_in: Callable[[Case], dict[str, str]]) -> None:
        self.state: dict[str, dict[str, Any]] = {}
        self._folder = folder
        self._signed_in = signed_in
        self._drawn: dict[Case, dict[str, str]] = {}

    def expression(self, case: Case, value: Any) -> Any:
        """Return `value` with references that the CLI resolves, and so orders its work by."""

        def convert(text: str) -> str:
            parts = PLACEHOLDER.split(text)
            parts[0::2] = [literal(part)[1:-1] for part in parts[0::2]]
            parts[1::2] = [self._interpolation(case, name) for name in parts[1::2]]
            return Raw(f'"{"".join(parts)}"')

        return _each_string(value, convert)

    def value(self, case: Case, value: Any) -> Any:
        """Return `value` with references looked up in `state`."""

        def convert(text: str) -> Any:
            if whole := PLACEHOLDER.fullmatch(text):
                return self._look_up(case, whole[1])
            return PLACEHOLDER.sub(lambda match: str(self._look_up(case, match[1])), text)

        return _each_string(value, convert)

    def _interpolation(self, case: Case, placeholder: str) -> str:
        if placeholder in NOT_CASES:
            return literal(self._look_up(case, placeholder))[1:-1]
        name, *path = placeholder.split(".")
        return f"${{{forms.reference(case.refer(name), path)}}}"

    def _look_up(self, case: Case, placeholder: str) -> Any:
        if placeholder == "id":
            return self.state[case.address]["id"]
        if placeholder in NOT_CASES:
            if case not in self._drawn:
                self._drawn[case] = self._signed_in(case) | self._draw(case)
            return self._drawn[case][placeholder]
        name, _, path = placeholder.partition(".")
        other = case.refer(name)
        state = self.state[other.address]
        return dig(state[forms.view(other, path.partition(".")[0])], path) if path else state["id"]

    def _draw(self, case: Case) -> dict[str, str]:
        name = f"ps-{secrets.token_hex(3)}-{case.name.replace('_', '-')}"
        drawn = {
            "unique": name,
            "UNIQUE": name.upper().replace("-", "_"),
            "awkward": name + AWKWARD,
            "octet": str(random.randint(1, 250)),
        }
        for prefix in ("", "other_"):
            file = self._folder / f"{prefix}{name}"
            file.write_text(file.name)
            drawn[f"{prefix}file"] = str(file)
            drawn[f"{prefix}uuid"] = str(uuid.uuid4())
            drawn[f"{prefix}mac"] = "FA:" + secrets.token_bytes(5).hex(":").upper()
        return drawn


def _each_string(value: Any, convert: Callable[[str], Any]) -> Any:
    match value:
        case str():
            return convert(value)
        case dict():
            return {convert(key): _each_string(item, convert) for key, item in value.items()}
        case list():
            return [_each_string(item, convert) for item in value]
        case _:
            return value
