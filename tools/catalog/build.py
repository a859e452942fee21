"""The steps from the SDK to the finished catalogue."""

from tools.catalog import (
    checks,
    conventions,
    derive_type,
    descriptions,
    neutron,
    overlay,
    sdk,
    shapes,
    tidy,
    typed,
    updates,
)
from tools.catalog.model import ROOT, CatalogError, Service

CASES = ROOT / "tests/conformance/cases"


def derived(source: sdk.SdkService) -> Service:
    service: Service = {
        "service": source.name,
        "aliases": source.aliases,
        "endpoint": {"catalog_types": source.catalog_types, "version": source.version},
        "types": {type_.name: derive_type.derive(type_) for type_ in source.types},
    }
    if source.name == "network":
        neutron.refine(service)
    conventions.apply(service)
    return service


def catalogue() -> list[Service]:
    services = [_finished(derived(source)) for source in sdk.services()]
    if problems := [*checks.problems(services), *typed.problems(services)]:
        raise CatalogError("\n".join(problems))
    return services


def _finished(service: Service) -> Service:
    file_name = f"{service['service']}.yaml"
    try:
        overlay.merge(service, overlay.load(overlay.OVERLAYS / file_name))
    except CatalogError as error:
        raise CatalogError(f"overlays/{file_name}: {error}") from None
    conventions.clear_to_defaults(service)
    conventions.default_to_caller(service)
    for case_name, case in overlay.load(CASES / file_name).items():
        if "create" in case:
            name = case.get("type", case_name)
            if name not in service["types"]:
                raise CatalogError(f"cases/{file_name}: unknown type: {name}")
            service["types"][name]["verified"] = True
    updates.apply(service)
    for folder, fill in (("shapes", shapes.apply), ("descriptions", descriptions.apply)):
        try:
            fill(service)
        except CatalogError as error:
            raise CatalogError(f"{folder}/{file_name}: {error}") from None
    typed.apply(service)
    service["types"] = {
        name: tidy.tidy_type(type_) for name, type_ in sorted(service["types"].items())
    }
    return service
