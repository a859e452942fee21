"""Prints every service of the openstacksdk that Python finds, as JSON in the catalogue's format."""

import json

from tools.catalog.model import Service
from tools.catalog.sdk import classes, conventions, derive_type, neutron, tidy


def derived(source: classes.SdkService) -> Service:
    service: Service = {
        "aliases": source.aliases,
        "endpoint": {"catalog_types": source.catalog_types, "version": source.version},
        "types": {type_.name: derive_type.derive(type_) for type_ in source.types},
    }
    if source.name == "network":
        neutron.refine(service)
    conventions.apply({"service": source.name, **service})
    return service | {"types": {name: tidy.tidy_type(it) for name, it in service["types"].items()}}


if __name__ == "__main__":
    print(json.dumps({source.name: derived(source) for source in classes.services()}))
