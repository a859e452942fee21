"""Law 2: a null, an empty value, the present value or `ignore_changes` changes nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tests.conformance.cases import is_empty
from tests.harness.hcl import literal, sensitive, unknown
from tests.laws.copies import Copies, Copy
from tests.laws.estate import Subject
from tests.laws.findings import OBJECT, Check, Findings
from tests.laws.schema import EMPTY, Argument
from tools.catalog import arguments
from tools.catalog.arguments import EXTRA


@dataclass
class Addition:
    """`path` is the argument, or `argument.field`. `changes` are whole arguments."""

    subject: Subject
    check: Check
    path: str
    changes: dict[str, Any]

    def __str__(self) -> str:
        if self.path == OBJECT and self.check in (Check.SENSITIVE, Check.UNKNOWN):
            return f"with {', '.join(self.changes)} {self.check}"
        return "with " + ", ".join(f"{name} = {literal(it)}" for name, it in self.changes.items())


def add_nothing(subjects: Iterable[Subject], copies: Copies, findings: Findings) -> None:
    """Make each addition, plan again, and take the addition back."""
    added = {
        addition.subject.edited(addition.changes): addition
        for subject in subjects
        for addition in (*additions(subject), *_marks(subject))
        if findings.is_first(subject.case, addition.path, addition.check, *_variant(addition))
    }
    copies.apply(list(added))
    again, undone = {}, {}
    for copy, addition in added.items():
        # A null in a list is more likely a slip than a wish, so the plan may refuse it.
        is_refused = addition.check is Check.NULL and copy.errors and not copy.before
        _note(findings, addition, None if is_refused else copy.harm and f"{addition}, {copy.harm}")
        if copy.action and not copy.harm and addition.check is not Check.UNKNOWN:
            again[Copy(copy.case, copy.arguments, copy.after)] = addition
            undone[Copy(copy.case, addition.subject.given, copy.after)] = addition
    copies.apply([*again, *undone])
    for copy, addition in again.items():
        if copy.action or copy.errors:
            _note(findings, addition, f"{addition}, the next plan has {copy.harm or copy.action}")
    for copy, addition in undone.items():
        _note(findings, addition, copy.harm and f"{addition} and then without, {copy.harm}")


def ignore(
    created: list[Subject], updated: list[Subject], copies: Copies, findings: Findings
) -> None:
    """Ignore each argument, on an object that sets it if there is one. Then ignore an update."""
    trials = {
        subject.edited({}, ignored=f"[{name}]"): name
        for is_given in (True, False)
        for subject in updated
        for name in subject.schema
        if (name in subject.given) == is_given
        and findings.is_first(subject.case, name, Check.IGNORED)
    }
    states = {subject.case: subject.state for subject in updated}
    for subject in (subject for subject in created if subject.case in states):
        trials[replace(subject, state=states[subject.case]).edited({}, ignored="all")] = OBJECT
    copies.plan(list(trials))
    for copy, name in trials.items():
        fault = copy.harm or (copy.action and f"it plans {copy.action}")
        fault = fault and f"with ignore_changes = {copy.ignored}, {fault}"
        findings.note(copy.case, Check.IGNORED, name, fault)


def additions(subject: Subject) -> Iterator[Addition]:
    """All that can be added to the configuration without asking for anything new."""
    for name, argument in subject.schema.items():
        if argument.is_write_only:
            continue
        present = subject.value(argument)
        id_ = arguments.argument(argument.key, argument.attribute)
        if argument.is_name and (named := subject.names.get(subject.given.get(id_, ""))):
            yield Addition(subject, Check.PRESENT, name, {id_: None, name: named})
        if subject.is_unset(argument):
            values = [(check, name, value) for check, value in _in_place_of_null(argument, present)]
        elif name in subject.given:
            values = list(_inside(argument, subject.given[name], present))
        else:  # the secret keys of a map can stand beside its other keys
            values = [(Check.EMPTY, name, {})] if name.startswith("sensitive_") else []
        yield from (Addition(subject, check, path, {name: value}) for check, path, value in values)


def _in_place_of_null(argument: Argument, present: Any) -> Iterator[tuple[Check, Any]]:
    if argument.name == "wait":
        present = True
    elif present is None and not argument.is_shown and not argument.is_name:
        present = argument.attribute.get("default")
    if not is_empty(present):
        yield Check.PRESENT, present
        # Where null is a value of its own, as for a subnet's gateway, "" asks for that.
        is_listed = argument.kind == "string" and not argument.is_free_text
        if is_listed and not argument.attribute.get("null_on_create"):
            yield Check.EMPTY, ""
    elif argument.name == EXTRA or argument.attribute.get("type") in ("map", "object"):
        yield Check.EMPTY, {}
        if argument.kind == "map":
            yield Check.NULL, {"absent": None}
    elif argument.kind == "bool" and not argument.is_shown:
        yield Check.EMPTY, False
    elif argument.kind in EMPTY and argument.name != "data":  # an empty file is a file
        yield Check.EMPTY, EMPTY[argument.kind]
        if argument.kind in ("list", "set"):
            yield Check.NULL, [None]


def _inside(argument: Argument, given: Any, present: Any) -> Iterator[tuple[Check, str, Any]]:
    """The same within a value that is given. A list's first element stands for them all."""
    if argument.kind in ("list", "set") and given:
        yield Check.NULL, argument.name, [*given, None]
        if argument.fields and (argument.kind == "list" or len(given) == 1):
            for check, path, first in _fields(argument, given[0], (present or [{}])[0]):
                yield check, path, [first, *given[1:]]
    elif argument.kind == "map":
        yield Check.NULL, argument.name, given | {"absent": None}
    elif argument.kind == "object":
        yield from _fields(argument, given, present or {})


def _fields(argument: Argument, given: Any, present: Any) -> Iterator[tuple[Check, str, Any]]:
    keys = {argument.fields[name].key for name in given if name in argument.fields}
    for name, field in argument.fields.items():
        if name not in given and field.key not in keys:
            for check, value in _in_place_of_null(field, present.get(name)):
                yield check, f"{argument.name}.{name}", given | {name: value}


def _marks(subject: Subject) -> Iterator[Addition]:
    """The same values from a sensitive variable, and from something that is yet to be made."""
    stored = {name: it for name, it in subject.schema.items() if not it.is_write_only}
    given = {name: value for name, value in subject.given.items() if name in stored}
    yield Addition(subject, Check.SENSITIVE, OBJECT, {n: sensitive(v) for n, v in given.items()})
    # An unknown value of an argument that replaces must plan a replacement.
    in_place = [name for name, it in stored.items() if it.key and not it.replaces]
    unset = [name for name in in_place if subject.is_unset(stored[name])]
    for names in ([name for name in in_place if name in given], unset):
        if names:
            yield Addition(
                subject, Check.UNKNOWN, OBJECT, {n: unknown(given.get(n)) for n in names}
            )
    if EXTRA not in given:
        yield Addition(subject, Check.UNKNOWN, EXTRA, {EXTRA: unknown({})})


def _variant(addition: Addition) -> list[str]:
    """Tells apart the additions to one argument that are each worth a try."""
    return [f"{name} {name in addition.subject.given}" for name in addition.changes]


def _note(findings: Findings, addition: Addition, fault: str | None) -> None:
    findings.note(addition.subject.case, addition.check, addition.path, fault)
    if addition.path == OBJECT:
        for name in addition.changes:
            findings.note(addition.subject.case, addition.check, name)
