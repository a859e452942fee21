"""Looks an object up by each of its type's filters."""

from typing import Any

from tests.conformance.cases import Case, is_empty
from tests.harness import literal
from tools.catalog.model import Attribute, Type, operations, parameters

LOOK_UP = """\
data "polystack_generic_resources" "{label}" {{
  provider   = {provider}
  service    = "{case.service}"
  type       = "{case.type}"
  attributes = {attributes}
  lifecycle {{
    postcondition {{
      condition     = contains(self.ids, {id})
      error_message = {message}
    }}
  }}
}}
"""


def of_type(type_: Type) -> list[str]:
    if "list" not in operations(type_):
        return []
    return [name for name, attribute in type_["attributes"].items() if "filter" in attribute]


def usable(case: Case, known: dict[str, Any]) -> list[str]:
    """The filters for which the case's object has a value."""
    return [name for name in of_type(case.entry) if not is_empty(known.get(name))]


def is_withheld(attribute: Attribute) -> bool:
    """Data sources do not send a value that the server may spell another way."""
    return "compare" in attribute or "synonyms" in attribute


def look_up(case: Case, name: str, known: dict[str, Any], provider: str) -> str:
    """Return a data source that fails unless the filter finds the case's object."""
    path = case.entry.get("list", {}).get("path", case.entry["path"])
    parents = {key: known[key] for key in parameters(path) if not key.startswith("current_")}
    return LOOK_UP.format(
        label=f"{case.label}-{name}",
        provider=provider,
        case=case,
        attributes=literal(parents | {name: known[name]}),
        id=literal(known["id"]),
        message=literal(f"{case}: `{name}` = {known[name]!r} does not find it."),
    )
