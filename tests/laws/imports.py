"""Law 3: an imported object is not replaced, and an edit does to it what it does to ours."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tests.conformance.cases import Case
from tests.harness.hcl import literal, sensitive
from tests.laws import saying_nothing
from tests.laws.copies import Copies, Copy
from tests.laws.estate import Estate, Subject, draw
from tests.laws.findings import OBJECT, Check
from tests.laws.schema import Argument
from tools.catalog.model import is_readable

# An import cannot know what the configuration set. Of these it must assume so: they give access.
COUNTS_AS_SET = re.compile(r"acl$|^visibility$", re.IGNORECASE)
# These give access too, but may be a controller's doing, as may a map's keys. They may stay if the
# plan says so.
MAY_STAY = re.compile(r"^(allowed_address_pairs|(is_)?shared|is_port_security_enabled)$")


def import_and_edit(
    estate: Estate, created: dict[Case, Subject], updated: dict[Case, Subject], copies: Copies
) -> None:
    imports = {
        Copy(case, _marked(subject), None, import_id=estate.import_id(case)): subject
        for case, subject in updated.items()
        if is_readable(case.entry)
    }
    copies.apply(list(imports))
    pairs = []
    for copy, subject in imports.items():
        copy.writes &= not _is_sent_again(subject)
        estate.findings.note(copy.case, Check.IMPORTED, OBJECT, copy.harm)
        if copy.before and not copy.harm:
            pairs.append((subject, replace(subject, state=copy.before)))
    _say_nothing(estate, pairs, copies)
    _edit_both(estate, pairs, created, copies)


def _marked(subject: Subject) -> dict[str, Any]:
    """Half of the imports take their values from sensitive variables."""
    is_marked = draw(subject.case, "import") % 2
    return {name: sensitive(it) if is_marked else it for name, it in subject.given.items()}


def _is_sent_again(subject: Subject) -> bool:
    """An import's first apply sends what no read shows and an update can set."""
    return any(
        not it.replaces and (not it.is_shown or it.is_write_only or _is_masked(it))
        for it in (subject.schema[name] for name in subject.given)
        if it.key
    )


def _is_masked(argument: Argument) -> bool:
    return "mask" in argument.attribute or argument.name.startswith("sensitive_")


def _say_nothing(estate: Estate, pairs: list[tuple[Subject, Subject]], copies: Copies) -> None:
    """The configuration that made the object may have spelt out any default."""
    added = {
        imported.edited(addition.changes): addition
        for ours, imported in pairs
        for addition in saying_nothing.additions(ours)
        if all(ours.schema[name].replaces for name in addition.changes)
        and estate.findings.is_first(ours.case, addition.path, Check.IMPORTED, addition.check)
    }
    copies.plan(list(added))
    for copy, addition in added.items():
        fault = f"{addition}, it is replaced" if copy.action == "replace" else None
        estate.findings.note(copy.case, Check.IMPORTED, addition.path, fault)


def _edit_both(
    estate: Estate,
    pairs: list[tuple[Subject, Subject]],
    created: dict[Case, Subject],
    copies: Copies,
) -> None:
    trials = [
        (ours, name, value, ours.edited({name: value}), imported.edited({name: value}))
        for ours, imported in pairs
        for name, value in _edits(ours, created[ours.case], estate)
        if estate.findings.is_first(ours.case, name, Check.IMPORT_EDITED, str(value is None))
    ]
    copies.apply([copy for *_, ours, imported in trials for copy in (ours, imported)])
    for subject, name, value, ours, imported in trials:
        argument = subject.schema[name]
        imported.writes &= ours.writes or not _is_sent_again(subject)
        is_same = _effect(ours) == _effect(imported) or _may_differ(argument, value, ours, imported)
        edit = "removed" if value is None else f"set to {literal(value)}"
        fault = f"{edit}: ours {_effect(ours)}, but the imported one {_effect(imported)}"
        estate.findings.note(
            ours.case, Check.IMPORT_EDITED, argument.name, None if is_same else fault
        )


def _edits(subject: Subject, earlier: Subject, estate: Estate) -> Iterator[tuple[str, Any]]:
    """Each removal that an import must see, and each way back to an earlier value."""
    for name, value in subject.given.items():
        argument = subject.schema[name]
        if not argument.key or argument.is_write_only:
            continue
        gives_access = value != "private" and (COUNTS_AS_SET.search(name) or MAY_STAY.search(name))
        if (gives_access or argument.replaces) and not argument.attribute.get("required"):
            yield name, None
        before = earlier.given.get(name, value)
        if before != value and not _only_deletes(argument, before, value):
            yield name, before
        elif argument.replaces and argument.is_shown and argument.key in subject.case.other:
            yield name, estate.fill.value(subject.case, subject.case.other[argument.key])


def _only_deletes(argument: Argument, edited: Any, value: Any) -> bool:
    """A map's keys and a server's interfaces are owned one by one, and an import owns none."""
    if isinstance(edited, dict):
        return edited.items() <= dict(value or {}).items()
    is_interfaces = argument.name == "networks" and isinstance(edited, list)
    return is_interfaces and all(it in value for it in edited)


def _effect(copy: Copy) -> str:
    if copy.action == "replace":
        return "is replaced"
    if copy.errors:
        return "is refused"
    return "is written to" if copy.writes else "is left alone"


def _may_differ(argument: Argument, value: Any, ours: Copy, imported: Copy) -> bool:
    if imported.action == "replace" or imported.errors:
        return False
    if ours.errors:  # the configuration lacks what a create needs, which an import does not
        return True
    may_stay = isinstance(value, dict) or (value is None and bool(MAY_STAY.search(argument.name)))
    return may_stay and any(argument.name in warning for warning in imported.warnings)
