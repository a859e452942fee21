"""Reads `catalog/` as build/catalog.rs does. Every Python tool and test gets the catalogue here."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import yaml

from tools.catalog.model import ROOT, CatalogError, Service, Type

CATALOG = ROOT / "catalog"
SERVICE_FILE = "_service.yaml"


class _Loader(yaml.CSafeLoader):
    """Reads plain words as the provider does, for which `on` and `1:2` are text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise CatalogError(f"line {key.start_mark.line + 1}: `{key.value}` is given twice")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


for tag, pattern in {
    "bool": "true|false|True|False",
    "null": "null|~|",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def read(path: Path) -> dict[str, Any]:
    try:
        return yaml.load(path.read_text("utf-8-sig"), _Loader) or {}
    except (CatalogError, yaml.YAMLError) as error:
        raise CatalogError(f"{path}: {error}") from None


def service_names(folder: Path = CATALOG) -> list[str]:
    return sorted(path.parent.name for path in folder.glob(f"*/{SERVICE_FILE}"))


@cache
def service(name: str, folder: Path = CATALOG) -> Service:
    """What `_service.yaml` says, with the service's name under `service` and its `types`."""
    own = read(folder / name / SERVICE_FILE)
    paths = sorted((folder / name).glob("[!_]*.yaml"), key=lambda path: path.stem)
    types = {path.stem: _type(path, own.get("groups", {})) for path in paths}
    return {"service": name, "aliases": [], **own, "types": types}


def services(folder: Path = CATALOG) -> list[Service]:
    return [service(name, folder) for name in service_names(folder)]


def types() -> dict[str, Type]:
    """Every type, by `service/type`."""
    return {
        f"{each['service']}/{name}": type_
        for each in services()
        for name, type_ in each["types"].items()
    }


def go_resources() -> dict[str, dict[str, Any]]:
    """Each resource under `go`, by its name. One that moves has its type under `to`."""
    owners = {each["service"]: each for each in services()} | types()
    return {
        name: row if "refused" in row else {"to": owner, **row}
        for owner, entry in owners.items()
        for name, row in entry.get("go", {}).items()
        if not name.startswith("data.")
    }


def _type(path: Path, groups: dict[str, Any]) -> Type:
    type_ = read(path)
    attributes = type_.setdefault("attributes", {})
    for group in type_.pop("use", []):
        if group not in groups:
            raise CatalogError(f"{path}: {SERVICE_FILE} has no group `{group}`")
        shared = json.loads(json.dumps(groups[group]).replace("$path", type_["path"]))
        for name in shared.keys() & attributes.keys():
            raise CatalogError(f"{path}: `{name}` is in the group `{group}` too")
        attributes |= shared
    return type_
