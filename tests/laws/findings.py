"""What was tried and what broke a law, less the exceptions that the catalogue gives."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from tests.conformance.cases import Case, named
from tests.laws.schema import SETTINGS

# Stands for the argument in a check of a whole object.
OBJECT = "id"


class Check(StrEnum):
    """The keys of a type's `law_exceptions`."""

    REMOVED = auto()
    NEEDED = auto()
    CREATED_WITH = auto()
    CREATED_EMPTY = auto()
    NULL = auto()
    EMPTY = auto()
    PRESENT = auto()
    IGNORED = auto()
    SENSITIVE = auto()
    UNKNOWN = auto()
    IMPORTED = auto()
    IMPORT_EDITED = auto()
    BAD_VALUE = auto()
    APPLIED = auto()
    REFRESHED = auto()
    KNOWN = auto()
    BYSTANDER = auto()
    COLLEAGUE = auto()


LAWS = {
    1: (Check.REMOVED, Check.NEEDED, Check.CREATED_WITH, Check.CREATED_EMPTY),
    2: (Check.NULL, Check.EMPTY, Check.PRESENT, Check.IGNORED, Check.SENSITIVE, Check.UNKNOWN),
    3: (Check.IMPORTED, Check.IMPORT_EDITED),
    4: (Check.BAD_VALUE,),
    5: (Check.APPLIED, Check.REFRESHED),
    6: (Check.KNOWN, Check.BYSTANDER, Check.COLLEAGUE),
}


def exceptions(case: Case, check: Check) -> set[str]:
    return named(case.entry.get("law_exceptions", {}).get(check, {}))


class Findings:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self.tried: set[tuple[str, Check, str]] = set()
        self._excepted: set[tuple[str, Check, str]] = set()
        self._asked: set[tuple[str, ...]] = set()

    def is_first(self, case: Case, argument: str, *trial: str) -> bool:
        """True once for each trial of a type's argument, so that a second case leaves it out."""
        key = ("" if argument in SETTINGS else case.kind, argument, *trial)
        is_first = key not in self._asked
        self._asked.add(key)
        return is_first

    def note(self, case: Case, check: Check, argument: str, fault: str | None = None) -> None:
        """Record a trial, and its fault if it had one."""
        self.tried.add((case.kind, check, argument))
        if fault and argument in exceptions(case, check):
            self._excepted.add((case.kind, check, argument))
        elif fault:
            law = next(law for law, checks in LAWS.items() if check in checks)
            text = " ".join(fault.split())[:600]
            self.faults.append(f"law {law}: {check}: {case}: {argument}: {text}")
            print(self.faults[-1], flush=True)

    def needless_exceptions(self, cases: Iterable[Case]) -> Iterator[str]:
        """After a run of all their cases. What is `needed` is never removed, so never refuted."""
        for kind, case in {case.kind: case for case in cases}.items():
            for check in set(Check) - {Check.NEEDED}:
                for argument in exceptions(case, check):
                    if (kind, check, argument) in self.tried - self._excepted:
                        yield f"{kind}: `{argument}` passes `{check}`, and needs no exception"

    def tally(self) -> dict[str, int]:
        return dict(Counter(str(check) for _, check, _ in sorted(self.tried)))
