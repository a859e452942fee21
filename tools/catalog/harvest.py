"""`python -m tools.catalog.harvest FOLDER` takes types and allowed values from OpenAPI files.

FOLDER is `data` in the crate that README.md names. The result is committed, in `harvested`.
"""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from tools.catalog.model import ROOT, Attribute, Type, access, wire
from tools.catalog.shapes import HARVESTED

Schema: TypeAlias = dict[str, Any]

CRATE = "openstack_types-0.22.8"
FILES = {
    "block_storage": "block-storage/v3.71.yaml",
    "compute": "compute/v2.104.yaml",
    "container_infrastructure_management": "container-infrastructure-management/v1.14.yaml",
    "dns": "dns/v2.1.yaml",
    "identity": "identity/v3.14.yaml",
    "image": "image/v2.16.yaml",
    "load_balancer": "load-balancer/v2.27.yaml",
    "network": "network/v2.29.yaml",
    "placement": "placement/v1.39.yaml",
    "shared_file_system": "shared-file-system/v2.99.yaml",
}
SCALARS = {"string": "string", "integer": "int", "number": "number", "boolean": "bool"}


class Document:
    """One service's OpenAPI file."""

    def __init__(self, path: Path) -> None:
        self._data = yaml.load(path.read_text(), yaml.CSafeLoader)
        self._paths = {_pattern(path): item for path, item in self._data["paths"].items()}

    def facts(self, type_: Type) -> dict[str, Attribute]:
        collection = self._paths.get(_pattern(type_["path"]), {})
        one = self._paths.get(_pattern(type_["path"] + "/{id}"), collection)
        writes = [collection.get("post", {}), one.get("put", {})]
        sent = self._objects([write.get("requestBody", {}) for write in writes], type_)
        shown = self._objects([one.get("get", {}).get("responses", {}).get("200", {})], type_)
        facts = {}
        for name, attribute in sorted(type_["attributes"].items()):
            is_sent = access(attribute) != "read_only"
            # The reply schemas are less exact, and only the conformance suite proves them.
            if "place" not in attribute and (is_sent or type_.get("verified")):
                field = wire(name, attribute)
                if is_sent:
                    found = self._inside(sent, attribute.get("create_wire", field))
                else:
                    found = self._inside(shown, attribute.get("read", field))
                if shape := self._shape(found, is_sent):
                    facts[name] = shape
        return facts

    def _objects(self, bodies: list[Schema], type_: Type) -> list[Schema]:
        schemas = [body.get("content", {}).get("application/json", {}) for body in bodies]
        forms = [form for schema in schemas for form in self._forms(schema.get("schema", {}))]
        return self._inside(forms, type_["key"]) if "key" in type_ else forms

    def _inside(self, schemas: list[Schema], field: str) -> list[Schema]:
        found = (schema.get("properties", {}).get(field) for schema in schemas)
        return [form for schema in found if schema is not None for form in self._forms(schema)]

    def _forms(self, schema: Schema) -> Iterator[Schema]:
        """The alternatives that a schema allows, one for each microversion among them."""
        if "$ref" in schema:
            yield from self._forms(
                self._data["components"]["schemas"][schema["$ref"].split("/")[-1]]
            )
        elif "properties" not in schema and (forms := schema.get("oneOf") or schema.get("anyOf")):
            for form in forms:
                yield from self._forms(form)
        else:
            yield schema

    def _shape(self, forms: list[Schema], is_sent: bool) -> Attribute:
        """Nothing, unless all forms agree on one type."""
        kinds = {kind for form in forms for kind in _kinds(form)}
        if kinds == {"array"}:
            items = [item for form in forms for item in self._forms(form.get("items", {}))]
            element = self._shape(items, is_sent=False).get("type")
            return {"type": "list", "items": element} if element in SCALARS.values() else {}
        if len(kinds) != 1 or not kinds <= SCALARS.keys():
            return {}
        shape: Attribute = {"type": SCALARS[kinds.pop()]}
        if is_sent and shape["type"] != "bool" and all("enum" in form for form in forms):
            values = {value for form in forms for value in form["enum"]} - {None, ""}
            shape["values"] = sorted(values)
        return shape


def _kinds(form: Schema) -> set[str]:
    kinds = form.get("type", "any")
    return ({kinds} if isinstance(kinds, str) else set(kinds)) - {"null"}


def _pattern(path: str) -> str:
    """The path without its version, and without the names of its parameters."""
    return re.sub(r"\{[^}]*\}", "{}", re.sub(r"^/v[\d.]+", "", path)).rstrip("/")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    if folder.parent.name != CRATE:
        parser.error(f"expected the folder {CRATE}/data")
    for service, file in FILES.items():
        document = Document(folder / file)
        types = json.loads((ROOT / f"src/catalog/data/{service}.json").read_text())["types"]
        lines = [f"# Written by `python -m tools.catalog.harvest` from {CRATE}."]
        for name, type_ in types.items():
            if facts := document.facts(type_):
                lines.append(f"{name}:")
                lines += [f"  {key}: {json.dumps(shape)}" for key, shape in facts.items()]
        (HARVESTED / f"{service}.yaml").write_text("".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    main()
