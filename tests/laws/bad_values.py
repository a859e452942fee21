"""Law 4: no replacement is planned with a value that its create cannot take."""

from collections.abc import Iterable, Iterator
from typing import Any

from tests.conformance.cases import Case
from tests.harness import literal
from tests.laws.copies import Copies
from tests.laws.estate import Subject
from tests.laws.findings import Check, Findings
from tests.laws.schema import Argument

NO_SUCH_ID = "00000000-0000-4000-8000-000000000000"
NO_SUCH_NAME = "no-such-thing"
MALFORMED = {"ip": "10.0.0.300", "network": "10.0.0.0/33", "time": "tomorrow", "json": "{"}
IP_VERSIONS = ("ip_version", "ether_type", "ethertype")


def give_bad_values(subjects: Iterable[Subject], copies: Copies, findings: Findings) -> None:
    """An argument is tried on an object that sets it, if there is one."""
    subjects = list(subjects)
    trials = {
        subject.edited(changes): (path, what, changes)
        for is_given in (True, False)
        for subject in subjects
        for name, argument in subject.schema.items()
        if argument.replaces and argument.key and (name in subject.given) == is_given
        for path, what, changes in _edits(subject, argument)
        if findings.is_first(subject.case, path, Check.BAD_VALUE, what)
    }
    copies.plan(list(trials))
    for copy, (path, what, changes) in trials.items():
        said = "only a warning" if copy.warnings else "no warning"
        fault = f"{what} plans a replacement, with {said}: {literal(changes)[:100]}"
        findings.note(copy.case, Check.BAD_VALUE, path, fault if copy.action == "replace" else None)


def _edits(subject: Subject, argument: Argument) -> Iterator[tuple[str, str, dict[str, Any]]]:
    name, given = argument.name, subject.given.get(argument.name)
    if argument.is_write_only:
        return
    others = {other: None for other, it in subject.schema.items() if it.key == argument.key}
    for what, value in (*_values(subject.case, argument), *_contradictions(subject, argument)):
        yield name, what, others | {name: value}
    is_list = argument.kind in ("list", "set")
    element = (given[0] if is_list else given) if given else {}
    for inner, field in argument.fields.items() if argument.kind != "map" else ():
        kept = {n: it for n, it in element.items() if argument.fields[n].key != field.key}
        for what, value in _values(subject.case, field):
            edited = kept | {inner: value}
            yield f"{name}.{inner}", what, {name: [edited] if is_list else edited}


def _values(case: Case, argument: Argument) -> Iterator[tuple[str, Any]]:
    """What is wrong with each value, and the value."""
    attribute, kind = argument.attribute, argument.kind
    if argument.fields or kind not in ("string", "number", "list", "set"):
        return
    found: list[tuple[str, Any]] = []
    if _is_checked_reference(case, attribute.get("ref")):
        found += [("a missing object", NO_SUCH_NAME if argument.is_name else NO_SUCH_ID)]
    if not attribute.get("takes_other_text"):
        forms = MALFORMED.keys() & attribute.get("compare", ())
        found += [(f"a malformed {form} value", MALFORMED[form]) for form in sorted(forms)]
    if kind == "string" and ("values" in attribute or "synonyms" in attribute):
        found += [("an unknown word", NO_SUCH_NAME)]
    if kind == "string" and argument.name in ("name", "description"):
        found += [("too long a text", "x" * 2000)]
    if kind == "number" and argument.name != "boot_index":  # any negative one means "not bootable"
        found += [("a negative number", -2)]
    if kind == "number" and "port" in argument.name.split("_"):
        found += [("too high a port", 70000)]
    yield from ((what, [value] if kind in ("list", "set") else value) for what, value in found)


def _is_checked_reference(case: Case, reference: str | None) -> bool:
    """Only Keystone looks for a project or a user, and only an administrator may ask it first."""
    if reference and reference.startswith("identity/"):
        return case.service == "identity" and case.account != "member"
    return bool(reference)


def _contradictions(subject: Subject, argument: Argument) -> Iterator[tuple[str, Any]]:
    """Values that are well formed, but do not fit another argument."""
    name, given = argument.name, subject.given
    maximum = int(given.get(name.removesuffix("min") + "max", 0)) if name.endswith("_min") else 0
    if 0 < maximum < 65535:
        yield "a minimum above the maximum", maximum + 1
    versions = [str(subject.value(it)) for n, it in subject.schema.items() if n in IP_VERSIONS]
    is_prefix = argument.is_address and "/" in str(subject.value(argument))
    if is_prefix and argument.kind == "string" and any(it.endswith("4") for it in versions):
        yield "a prefix of the other IP version", "2001:db8:4::/64"
