"""How a case is written for the CLI, and read back from it: as a generic or as a typed resource."""

from collections.abc import Callable
from typing import Any

from tests.conformance.cases import Case
from tests.harness import literal
from tools.catalog import arguments
from tools.catalog.model import parameters


def block_arguments(case: Case, values: dict[str, Any], secrets: dict[str, Any]) -> dict[str, Any]:
    if case.is_typed:
        return arguments.arguments(case.entry, values, secrets)
    given = {"service": case.service, "type": case.type, "attributes": values}
    return given | ({"sensitive_attributes": secrets} if secrets else {})


def reference(case: Case, path: list[str]) -> str:
    """An expression for a value of the case's object."""
    if not path:
        return f"{case.address}.id"
    if case.is_typed:
        (name, *path), is_set = arguments.reference(case.entry, path)
        start = f"tolist({case.address}.{name})" if is_set else f"{case.address}.{name}"
    else:
        start = f"{case.address}.{view(case, path[0])}"
    return start + "".join(f"[{step if step.isdigit() else literal(step)}]" for step in path)


def view(case: Case, name: str) -> str:
    return "sensitive_resource" if case.attribute(name)[1].get("secret") else "resource"


def as_generic(case: Case, state: dict[str, Any]) -> dict[str, Any]:
    """A state, or a plan's marks on one, with `resource` and `sensitive_resource`."""
    if not case.is_typed:
        return state
    views: dict[str, Any] = {"resource": {}, "sensitive_resource": {}}
    for name, attribute in case.entry["attributes"].items():
        if (argument := arguments.argument(name, attribute)) in state:
            views[view(case, name)][name] = state[argument]
    return views | {"id": state.get("id")}


def changed(case: Case, change: dict[str, Any]) -> dict[str, tuple[Any, Any]]:
    """The attributes that a plan changes, by the catalogue's names, each with its two values."""
    before, after = (_configured(case, change[side] or {}) for side in ("before", "after"))
    return {name: (before.get(name), new) for name, new in after.items() if before.get(name) != new}


def _configured(case: Case, state: dict[str, Any]) -> dict[str, Any]:
    maps = (arguments.EXTRA,) if case.is_typed else ("attributes", "sensitive_attributes")
    values = {case.attribute(k)[0]: v for name in maps for k, v in (state.get(name) or {}).items()}
    for name, attribute in case.entry["attributes"].items() if case.is_typed else ():
        own = arguments.argument(name, attribute)
        parts = [state[key] for key in (own, f"sensitive_{own}") if state.get(key) is not None]
        values |= {name: parts} if parts else {}
    return values


def needs_recording(case: Case, values: dict[str, Any]) -> bool:
    """Whether a typed configuration says something that no import can put in the state."""
    given = arguments.arguments(case.entry, values, {}) if case.is_typed else {}
    is_empty = any(value in ("", [], {}) for value in given.values())
    reads_as_null = case.is_typed and None in case.reads.values()
    return arguments.EXTRA in given or is_empty or reads_as_null


def look_up(case: Case, known: dict[str, Any], write: Callable[..., str]) -> str:
    """A typed data source that fails unless it finds the case's object by its address."""
    entry = case.entry
    keys = [
        name for name in entry.get("keys", parameters(entry["path"])) if name in entry["attributes"]
    ]
    keys += [
        name
        for variant in entry.get("variants", [])
        for name in (*parameters(variant["path"]), *variant.get("when", ()))
    ]
    keys += [] if "form" in entry else ["id"]
    given = arguments.arguments(
        entry, {n: known[n] for n in keys if n != "id" and known.get(n) is not None}, {}
    )
    given |= {"id": known["id"]} if "id" in keys else {}
    check = f"condition = self.id == {literal(known['id'])}\nerror_message = {literal(str(case))}"
    return (
        write(**given).removesuffix("}\n")
        + f"lifecycle {{\npostcondition {{\n{check}\n}}\n}}\n}}\n"
    )
