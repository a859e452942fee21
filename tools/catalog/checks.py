"""Mistakes in the built-in catalogue that the provider's parser lets through."""

from collections import Counter
from collections.abc import Iterator

from tools.catalog import typed_arguments
from tools.catalog.model import Service, Type, parameters, wire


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
            for key in ("keys", "unique", "queue_under", "only_if")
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
