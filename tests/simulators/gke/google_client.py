"""What Google's own packages say: the discovery document, the models and the REST client."""

import json
from functools import cache
from typing import Any

from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc

from .wire import Json


@cache
def discovery_document() -> Json:
    return dict(json.loads(get_static_doc("container", "v1")))


def resolve(schema: Json) -> Json:
    """Follow a schema's reference, if it is one."""
    return dict(discovery_document()["schemas"][schema["$ref"]]) if "$ref" in schema else schema


def node_pools_api(token: str, endpoint: str | None) -> Any:
    """The `nodePools` collection of google-api-python-client."""
    service = build_from_document(
        discovery_document(),
        credentials=Credentials(token),
        client_options={"api_endpoint": endpoint},
    )
    return service.projects().locations().clusters().nodePools()


def filled(schema: Json, name: str = "pool", seen: tuple[str, ...] = ()) -> Any:
    """A wire value with every field set, each to something that only its own place would hold."""
    seen, schema = (*seen, schema.get("$ref", "")), resolve(schema)
    mark = int.from_bytes(name.encode()) % 1_000_003 + 1
    match schema["type"], schema.get("format"):
        case "object", _ if "additionalProperties" in schema:
            return {"Mixed_caseKey": filled(schema["additionalProperties"], name, seen)}
        case "object", _:
            return {
                key: filled(field, f"{name}.{key}", seen)
                for key, field in schema.get("properties", {}).items()
                if field.get("$ref") not in seen
            }
        case "array", _:
            return [filled(schema["items"], f"{name}.{index}", seen) for index in range(2)]
        case "string", "int64":
            return str(2**53 + 2 * mark + 1)  # no double holds it
        case "string", _:
            return name
        case "boolean", _:
            return True
        case "integer", _:
            return mark
        case _:
            return mark + 0.25
