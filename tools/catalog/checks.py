"""Mistakes in the built-in catalogue that the provider's parser lets through."""

from collections import Counter
from collections.abc import Iterator

from tools.catalog import typed_arguments
from tools.catalog.model import Attribute, Service, Type, parameters, wire


def problems(services: list[Service]) -> Iterator[str]:
    yield from typed_arguments.problems(services)
    known = {f"{service['service']}/{name}" for service in services for name in service["types"]}
    for service in services:
        for name, type_ in service["types"].items():
            for problem in _type_problems(type_, known):
                yield f"{service['service']}/{name}: {problem}"


def _type_problems(type_: Type, known_types: set[str]) -> Iterator[str]:
    attributes = type_.get("attributes", {})
    paths = [type_["path"], *(variant["path"] for variant in type_.get("variants", []))]
    mentioned = {
        *(
            parameter
            for path in paths
            for parameter in parameters(path)
            if not parameter.startswith("current_")
        ),
        *(
            name
            for key in ("keys", "unique", "queue_under", "only_if", "known_on_create")
            for name in type_.get(key, [])
        ),
        *([type_["name"]] if "name" in type_ else []),
    }
    if "status" in type_ and "of" not in type_["status"]:
        mentioned.add(type_["status"].get("attribute", "status"))
    if "form" not in type_:
        mentioned.add("id")
    for name in sorted(mentioned.difference(attributes)):
        yield f"no attribute `{name}`"
    spellings = Counter(
        spelling
        for name, attribute in attributes.items()
        for spelling in {name, *attribute.get("aliases", [])}
    )
    fields = Counter(
        (attribute.get("place"), wire(name, attribute)) for name, attribute in attributes.items()
    )
    for spelling in [
        *(s for s, n in spellings.items() if n > 1),
        *(s for (_, s), n in fields.items() if n > 1),
    ]:
        yield f"`{spelling}` names two attributes"
    for name, attribute in attributes.items():
        if attribute.get("ref", "") not in {"", *known_types}:
            yield f"`{name}` refers to `{attribute['ref']}`, which is not a type"
        yield from _condition_problems(name, attribute, {*attributes, "present"}, known_types)


def _condition_problems(
    name: str, attribute: Attribute, around: set[str], known_types: set[str]
) -> Iterator[str]:
    """A condition on a name that leads nowhere would hold always or never."""
    for entry in [*attribute.get("checks", []), *attribute.get("must_exist", [])]:
        related = entry.get("with", {})
        named = {path.split(".")[0] for path in entry.get("when", {})}
        for unknown in sorted(named - around - set(related)):
            yield f"a condition of `{name}` names `{unknown}`, which is no attribute"
        for type_ in (it.get("type", "") for it in (entry, *related.values())):
            if type_ not in {"", *known_types}:
                yield f"`{name}` must exist as `{type_}`, which is not a type"
    fields = attribute.get("fields", {})
    for key, field in fields.items():
        yield from _condition_problems(f"{name}.{key}", field, {*around, *fields}, known_types)
