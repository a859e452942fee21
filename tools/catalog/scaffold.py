"""Drafts the file of a new type, and that of its service if it is new too."""

import re
from pathlib import Path

from tools.catalog import files
from tools.catalog.model import CatalogError, Service, Type, parameters
from tools.catalog.writer import yaml_text

FROM_SDK = (
    "A draft from openstacksdk, which does not know what is required or create-only."
    " Check it against the service, then delete this comment."
)
BLANK = "A blank draft. Fill it in from the service's API, then delete this comment."


def scaffold(
    qualified: str, path: str | None, sdk: dict[str, Service], folder: Path = files.CATALOG
) -> list[Path]:
    """Returns the files that it wrote. With `path`, the draft is blank and the SDK is not asked."""
    if not re.fullmatch(r"[a-z]\w*/[a-z]\w*", qualified, re.ASCII):
        raise CatalogError(f"{qualified!r} is not SERVICE/TYPE, such as network/subnet")
    service, name = qualified.split("/")
    type_file = folder / service / f"{name}.yaml"
    if type_file.exists():
        raise CatalogError(f"{type_file} exists already")
    known = sdk.get(service, {"endpoint": {"catalog_types": [service.replace("_", "-")]}})
    draft = _blank(name, path) if path else known.get("types", {}).get(name)
    if draft is None:
        raise CatalogError(
            f"the SDK has no {qualified}. Name a newer one with --sdk,"
            " or start from a blank draft with --path /its/collection"
        )
    texts = {type_file: yaml_text(draft, {(): BLANK if path else FROM_SDK})}
    if not (service_file := type_file.with_name(files.SERVICE_FILE)).exists():
        own = {key: value for key, value in known.items() if value and key != "types"}
        texts[service_file] = yaml_text(own, {} if service in sdk else {(): BLANK})
    type_file.parent.mkdir(exist_ok=True)
    for file, text in texts.items():
        file.write_text(text, "utf-8")
    return sorted(texts)


def _blank(name: str, path: str) -> Type:
    if not path.startswith("/"):
        raise CatalogError(f"the path {path!r} must start with a slash")
    parent = {"type": "string", "place": "path", "access": "create_only", "required": True}
    return {
        "path": path,
        "key": name,
        "list_key": f"{name}s",
        "attributes": {
            "id": {"type": "string", "access": "read_only"},
            **{it: parent for it in parameters(path) if not it.startswith("current_")},
            "name": {"type": "string"},
        },
    }
