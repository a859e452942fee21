"""What the cases cover. `python -m tests.conformance.coverage` writes the README's figures."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tests.conformance import create_only, filters
from tests.conformance.cases import Case, Step, all_cases, is_empty, is_returned, named
from tools.catalog import files
from tools.catalog.model import ROOT, Type, is_updatable
from tools.catalog.sdk import classes

README = ROOT / "README.md"
FIGURES = re.compile(r"(?<=<!-- figures -->\n).*?(?=\n<!-- end of figures -->)", re.DOTALL)


@dataclass
class Coverage:
    """The cases that create one type."""

    cases: list[Case]

    @property
    def entry(self) -> Type:
        return self.cases[0].entry

    @property
    def updatable(self) -> set[str]:
        attributes = self.entry["attributes"].items()
        return {name for name, it in attributes if is_updatable(name, it, self.entry)}

    @property
    def clearable(self) -> set[str]:
        return {n for n in self.updatable if not self.entry["attributes"][n].get("required")}

    @property
    def updated(self) -> set[str]:
        return self.updatable & self._changed(to_empty=False)

    @property
    def cleared(self) -> set[str]:
        return self.clearable & self._changed(to_empty=True)

    @property
    def seen_cleared(self) -> set[str]:
        """Of what no read shows, a case proves only that a null does no harm."""
        return {name for name in self.cleared if is_returned(self.entry["attributes"][name])}

    def gaps(self) -> Iterator[str]:
        """What is neither done nor explained, and explanations that are out of date."""
        cannot_update = {name for case in self.cases for name in named(case.cannot_update)}
        cannot_clear = {name for case in self.cases for name in named(case.cannot_clear)}
        left = {
            "not updated": self.updatable - self.updated - cannot_update,
            "not cleared": self.clearable - self.cleared - cannot_update - cannot_clear,
            "needlessly in `cannot_update`": cannot_update - (self.updatable - self.updated),
            "needlessly in `cannot_clear`": cannot_clear - (self.clearable - self.cleared),
            "in `other` but not create-only": {name for c in self.cases for name in c.other}
            - set(create_only.marks(self.entry)),
        }
        yield from (f"{what}: {', '.join(sorted(names))}" for what, names in left.items() if names)
        can_drift = any(is_returned(self.entry["attributes"][name]) for name in self.updated)
        if can_drift and not any(case.cannot_drift or _drifts(case) for case in self.cases):
            yield "nothing is changed outside: give `drift`"
        if "name" in filters.of_type(self.entry) and not any(map(_has_tried_name, self.cases)):
            yield "no case is named `${awkward}`"

    def _changed(self, to_empty: bool) -> set[str]:
        return {
            case.attribute(spelling)[0]
            for case in self.cases
            for step in (Step.UPDATED, Step.CLEARED)
            for spelling, value in case.changes(step).items()
            if is_empty(value) == to_empty
        }


def _drifts(case: Case) -> bool:
    return any(is_returned(case.attribute(key)[1]) for key in case.changes(Step.CLEARED))


def _has_tried_name(case: Case) -> bool:
    return bool(case.plain_name) or "${awkward}" in str(case.values(Step.UPDATED).get("name"))


def by_type() -> dict[str, Coverage]:
    cases = defaultdict(list)
    for case in all_cases().values():
        if case.create is not None:
            cases[case.kind].append(case)
    return {kind: Coverage(of_kind) for kind, of_kind in cases.items()}


def figures() -> str:
    covered = by_type()
    types = covered.values()
    in_sdk = {f"{s.name}/{type_.name}": type_ for s in classes.services() for type_ in s.types}
    creatable = {kind for kind, type_ in in_sdk.items() if type_.resource.allow_create}
    in_catalogue = len(files.types())
    as_member = sum(any(case.account == "member" for case in it.cases) for it in types)
    looked_up = {case.kind: case.entry for case in all_cases().values()}
    text = (
        f"The catalogue holds all {len(in_sdk)} types of openstacksdk 4.27 and"
        f" {in_catalogue - len(in_sdk)} more, such as router interfaces. The"
        f" [conformance suite](tests/conformance/README.md) takes {len(covered)} of them through a"
        f" whole life cycle on real services, among them {len(creatable & set(covered))} of the"
        f" SDK's {len(creatable)} creatable ones, and {as_member} as a plain member. It updates"
        f" {sum(len(it.updated) for it in types)} of their"
        f" {sum(len(it.updatable) for it in covered.values())} updatable attributes and clears"
        f" {sum(len(it.seen_cleared) for it in types)}, asks the services to change"
        f" {sum(len(create_only.marks(it.entry)) for it in types)} create-only ones, and finds"
        f" objects by {sum(len(filters.of_type(entry)) for entry in looked_up.values())} filters."
        " Each service runs as generic resources on one CLI, and as typed ones on the other."
    )
    return textwrap.fill(text, 120, break_long_words=False, break_on_hyphens=False)


if __name__ == "__main__":
    README.write_text(FIGURES.sub(figures(), README.read_text()))
