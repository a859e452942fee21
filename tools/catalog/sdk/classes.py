"""Finds openstacksdk's services and resource classes, and gives them their names."""

import importlib
import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass

import os_service_types
from openstack._services_mixin import ServicesMixin
from openstack.resource import Resource
from openstack.service_description import ServiceDescription

# Where the proxy's methods use another word than the class. The class's name stays an alias.
PROXY_WORDS = {
    "baremetal/history": "history_event",
    "compute/share_mapping": "share_attachment",
    "dns/tsig_key": "tsigkey",
    "image/cache": "image_cache",
    "image/import": "import_info",
    "image/metadef_schema": "metadef_tag_schema",
    "image/schema": "task_schema",
    "instance_ha/v_move": "vmove",
    "key_manager/secret_store": "preferred_secret_store",
    "load_balancer/listener_stats": "listener_statistics",
    "load_balancer/load_balancer_stats": "load_balancer_statistics",
    "network/bgp_vpn": "bgpvpn",
    "network/bgp_vpn_network_association": "bgpvpn_network_association",
    "network/bgp_vpn_port_association": "bgpvpn_port_association",
    "network/bgp_vpn_router_association": "bgpvpn_router_association",
    "network/floating_ip": "ip",
    "shared_file_system/share_access_rule": "access_rule",
    "shared_file_system/share_export_location": "export_location",
}

# A dry run of a stack's creation, under the stack's own path.
NOT_TYPES = {"StackPreview"}


@dataclass(frozen=True)
class SdkType:
    name: str
    aliases: list[str]
    resource: type[Resource]


@dataclass(frozen=True)
class SdkService:
    name: str
    aliases: list[str]
    catalog_types: list[str]
    version: str
    types: list[SdkType]


def services() -> list[SdkService]:
    """Each service that the SDK has code for, at its newest major version."""
    authority = os_service_types.ServiceTypes()
    descriptions = {
        description.service_type: description
        for description in vars(ServicesMixin).values()
        if isinstance(description, ServiceDescription) and description.supported_versions
    }
    found = []
    for service_type, description in sorted(descriptions.items()):
        name = service_type.replace("-", "_")
        aliases = [key for key, value in vars(ServicesMixin).items() if value is description]
        version = max(description.supported_versions)
        package = description.supported_versions[version].__module__.rpartition(".")[0]
        types = [_named(name, resource) for resource in _resources(package)]
        found.append(
            SdkService(
                name=name,
                aliases=sorted(
                    {*aliases, authority.get_project_name(service_type) or name} - {name}
                ),
                catalog_types=list(authority.get_all_types(service_type)),
                version=f"v{version}",
                types=sorted(types, key=lambda type_: type_.name),
            )
        )
    return found


def _resources(package: str) -> Iterator[type[Resource]]:
    for module_info in pkgutil.iter_modules(importlib.import_module(package).__path__):
        module = importlib.import_module(f"{package}.{module_info.name}")
        for name, value in vars(module).items():
            defined_here = isinstance(value, type) and (value.__module__, value.__name__) == (
                module.__name__,
                name,
            )
            if (
                defined_here
                and issubclass(value, Resource)
                and value.base_path
                and name not in NOT_TYPES
            ):
                yield value


def _named(service: str, resource: type[Resource]) -> SdkType:
    words = resource.__name__.replace("QoS", "Qos").replace("IPSec", "Ipsec")
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", words).lower()
    proxy_word = PROXY_WORDS.get(f"{service}/{name}")
    return SdkType(proxy_word, [name], resource) if proxy_word else SdkType(name, [], resource)
