"""Law 1: an edit ends where a create would."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tests.conformance import forms
from tests.conformance.cases import Case, Step, is_empty, named
from tests.conformance.probe import holds
from tests.laws import applies
from tests.laws.copies import Copies, Copy
from tests.laws.estate import Estate, Subject
from tests.laws.findings import OBJECT, Check, exceptions
from tests.laws.schema import Argument
from tools.catalog import arguments
from tools.catalog.model import is_readable, operations, shapes

Values = dict[str, Any]


@dataclass
class Sibling:
    """An object that is created with `values`, in the place of one that was edited.

    `differs` is given its value for each of `keys`, and says what is wrong.
    """

    check: Check
    values: Values
    keys: set[str]
    differs: Callable[[str, Any], str | None]


class Edits:
    """The public methods run in this order, each after the stage that its name gives."""

    def __init__(self, estate: Estate) -> None:
        self._estate, self._findings = estate, estate.findings
        # What each attribute reads as on the objects that never had it.
        self._never_had: dict[tuple[str, str], dict[Case, Any]] = defaultdict(dict)
        self._siblings: dict[Case, list[Sibling]] = defaultdict(list)

    def after_create(self, subjects: Iterable[Subject]) -> None:
        updated: dict[str, set[str]] = defaultdict(set)
        for case in self._estate.subjects:
            updated[case.kind] |= self._shown(case, case.update)
        for subject in (subject for subject in subjects if is_readable(subject.case.entry)):
            case = subject.case
            unset = updated[case.kind] - _keys(case, case.values(Step.CREATED))
            for key, value in self._estate.on_server(case, unset).items():
                self._never_had[case.kind, key][case] = value
            self._siblings[case] += self._with_empty_lists(subject)

    def after_update(self, subjects: Iterable[Subject], copies: Copies) -> None:
        for case in (case for case in self._estate.subjects if case.update):
            if "create" in operations(case.entry):
                self._siblings[case].append(self._with_the_update(case))
        self._remove_each(subjects, copies)

    def remove(self) -> None:
        """Delete every line of the update that a configuration can do without."""
        estate = self._estate
        removed = {case: self._removable(case) for case in estate.subjects}
        for case, keys in removed.items():
            values = estate.configured[case].items()
            estate.configured[case] = {k: v for k, v in values if case.attribute(k)[0] not in keys}
        applies.apply(estate, "removal")
        for case in estate.subjects:
            edited = estate.on_server(case, self._shown(case, removed[case]))
            undecided = {key for key in edited if not self._is_decided(case, key, edited[key])}
            if undecided:
                self._siblings[case].insert(0, self._without(case, edited, undecided))

    def compare_with_siblings(self) -> None:
        """Destroy from the leaves up. A leaf first makes way for each of its siblings in turn,
        since many objects cannot stand beside their like."""
        estate, pending = self._estate, self._siblings
        while any(pending[case] for case in estate.present):
            while idle := [case for case in self._leaves() if not pending[case]]:
                estate.present = [case for case in estate.present if case not in idle]
            self._replace({case: pending[case][0] for case in self._leaves()})

    def _leaves(self) -> list[Case]:
        needed = {other for case in self._estate.present for other in case.needs}
        return [case for case in self._estate.present if case not in needed]

    def _replace(self, siblings: dict[Case, Sibling]) -> None:
        estate = self._estate
        estate.configured |= {case: sibling.values for case, sibling in siblings.items()}
        estate.tf.write(*estate.configuration())
        options = (f"-replace={case.address}" for case in siblings)
        run = estate.tf.apply("-refresh=false", *options, check=False)
        errors, state = {error.address: error.text for error in run.errors}, estate.tf.state()
        ended = (event["hook"] for event in run.events if event.get("type") == "apply_complete")
        made = {hook["resource"]["addr"] for hook in ended if hook["action"] == "create"}
        tried = [case for case in siblings if case.address in made or case.address in errors]
        assert tried, str(run)
        for case in tried:
            sibling = self._siblings[case].pop(0)
            if case.address in errors:
                check = Check.NEEDED if sibling.check is Check.REMOVED else sibling.check
                name = _argument(case, *sibling.keys) if len(sibling.keys) == 1 else OBJECT
                failure = f"the create for {sorted(sibling.keys)} fails: {errors[case.address]}"
                self._findings.note(case, check, name, failure)
                continue
            estate.fill.state[case.address] = forms.as_generic(case, state[case.address])
            for key, value in estate.on_server(case, sibling.keys).items():
                fault = sibling.differs(key, value)
                self._findings.note(case, sibling.check, _argument(case, key), fault)

    def _with_empty_lists(self, subject: Subject) -> Iterator[Sibling]:
        """`[]` means none, also where the server would choose some."""
        case = subject.case
        for argument in subject.schema.values() if "create" in operations(case.entry) else ():
            is_chosen = subject.is_unset(argument) and not is_empty(subject.value(argument))
            if (
                argument.kind in ("list", "set")
                and is_chosen
                and argument.key not in named(case.varies)
                and self._findings.is_first(case, argument.name, Check.CREATED_EMPTY)
            ):
                yield Sibling(
                    Check.CREATED_EMPTY,
                    case.values(Step.CREATED) | {argument.key: []},
                    {argument.key},
                    lambda _key, value: value and f"a create with [] gives {value!r}",
                )

    def _with_the_update(self, case: Case) -> Sibling:
        edited = self._estate.on_server(case, self._shown(case, case.update))
        wanted = {case.attribute(key)[0]: value for key, value in case.update.items()}

        def differs(key: str, value: Any) -> str | None:
            if value == edited[key] or holds(self._estate.fill.value(case, wanted[key]), value):
                return None
            return f"an edit gives {edited[key]!r}, and a create gives {value!r}"

        return Sibling(Check.CREATED_WITH, case.values(Step.UPDATED), set(edited), differs)

    def _without(self, case: Case, edited: Values, keys: set[str]) -> Sibling:
        def differs(key: str, value: Any) -> str | None:
            return _stays(edited[key], value)

        return Sibling(Check.REMOVED, self._estate.configured[case], keys, differs)

    def _is_decided(self, case: Case, key: str, edited: Any) -> bool:
        """Compare with objects that never had it. Another case's may differ for its own reasons."""
        never_had = self._never_had[case.kind, key]
        if case not in never_had and edited not in never_had.values():
            return False
        fault = _stays(edited, never_had.get(case, edited))
        self._findings.note(case, Check.REMOVED, _argument(case, key), fault)
        return True

    def _remove_each(self, subjects: Iterable[Subject], copies: Copies) -> None:
        trials = {
            subject.edited({name: None}): (subject, argument)
            for subject in subjects
            for name, argument in subject.schema.items()
            if name in subject.given
            and _is_optional(argument)
            and not argument.is_write_only
            and self._findings.is_first(subject.case, name, Check.REMOVED)
        }
        copies.plan(list(trials))
        for copy, (subject, argument) in trials.items():
            fault = _wrong_plan(copy, argument, subject.value(argument))
            self._findings.note(copy.case, Check.REMOVED, argument.name, fault)

    def _removable(self, case: Case) -> set[str]:
        keys, needed = _keys(case, case.update), exceptions(case, Check.NEEDED)
        schema = self._estate.schema.arguments(case).values()
        keys &= {it.key for it in schema if _is_optional(it) and not it.replaces}
        return {key for key in keys if _argument(case, key) not in needed}

    def _shown(self, case: Case, spellings: Iterable[str]) -> set[str]:
        """Those attributes that the server shows as they were given."""
        masked = {
            key for key in _keys(case, case.secrets) if "secret" not in case.attribute(key)[1]
        }
        shown = {it.key for it in self._estate.schema.arguments(case).values() if it.is_shown}
        return (_keys(case, spellings) & shown) - masked


def _wrong_plan(copy: Copy, argument: Argument, value: Any) -> str | None:
    """Judge the plan that removes one argument. It may refuse, if a create would need it."""
    case = copy.case
    identifying = {key for keys, when in shapes(case.entry) for key in (*keys, *when)}
    if copy.action == "replace":
        is_rule = case.type.endswith(("rule", "classifier"))
        may_replace = is_rule or argument.key in (*identifying, "unrestricted")
        return None if may_replace and argument.replaces else "removing it replaces the object"
    is_default = is_empty(value) or holds(argument.attribute.get("default", False), value)
    is_default |= argument.key in case.reads and case.reads[argument.key] is None
    if argument.replaces and not (copy.errors or copy.warnings or is_default):
        return "it is removed and stays, and the plan does not say so"
    return None


def _stays(edited: Any, created: Any) -> str | None:
    if edited == created:
        return None
    return f"after its removal it is {edited!r}, and without it a create gives {created!r}"


def _is_optional(argument: Argument) -> bool:
    attribute = argument.attribute
    return bool(argument.key) and not attribute.get("required") and attribute.get("place") != "path"


def _keys(case: Case, spellings: Iterable[str]) -> set[str]:
    return {case.attribute(spelling)[0] for spelling in spellings}


def _argument(case: Case, key: str) -> str:
    return arguments.argument(*case.attribute(key))
