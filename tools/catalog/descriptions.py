"""Adds our own line about each type and attribute. README.md has the format."""

from pathlib import Path

from tools.catalog import overlay
from tools.catalog.model import Attribute, CatalogError, Service

DESCRIPTIONS = Path(__file__).parent / "descriptions"
ITSELF = "_"


def apply(service: Service) -> None:
    written = overlay.load(DESCRIPTIONS / f"{service['service']}.yaml")
    common = overlay.load(DESCRIPTIONS / "common.yaml")
    overlay.expect(written, service["types"], "type")
    for name, type_ in service["types"].items():
        lines = written.get(name, {})
        for path, line in ({ITSELF: lines} if isinstance(lines, str) else lines).items():
            described = type_ if path == ITSELF else _find(name, type_["attributes"], path)
            described.setdefault("description", line)
        for attribute_name, attribute in type_["attributes"].items():
            if type_.get("verified") and attribute_name in common:
                attribute.setdefault("description", common[attribute_name])


def _find(type_name: str, attributes: dict[str, Attribute], path: str) -> Attribute:
    found: Attribute = {"fields": attributes}
    for step in path.split("."):
        if step not in found.get("fields", {}):
            raise CatalogError(f"{type_name}: unknown attribute: {path}")
        found = found["fields"][step]
    return found
