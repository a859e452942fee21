"""The types that get random edits, each with a second client's way to read and change it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tests.harness import ref

Draw = Callable[[Random], Any]


def text(random: Random) -> str:
    return random.choice(["plain", "Two Words", "é & ü", 'a "quote"', "007"]) + str(
        random.randrange(3)
    )


def flag(random: Random) -> bool:
    return random.random() < 0.5


def tags(random: Random) -> list[str]:
    return random.sample(["a", "b", "c", "d"], random.randrange(4))


def keys(random: Random) -> dict[str, str]:
    chosen = random.sample(["one", "two", "three"], random.randrange(4))
    return {key: random.choice(["x", "y", "true", "True"]) for key in chosen}


def one_of(*values: object) -> Draw:
    return lambda random: random.choice(values)


@dataclass
class Subject:
    type: str
    fixed: Callable[[str], dict[str, Any]]  # what is never edited, given a name of its own
    edited: dict[str, Draw]  # each attribute's random values
    read: Callable[[Any, str], Any]
    change: Callable[[Any, str, str, Any], Any]
    cleared: dict[str, Any] = field(default_factory=dict)  # what a removal gives; the rest stays


def neutron(name: str, fixed: dict[str, Any], **edited: Draw) -> Subject:
    def read(sdk: Any, id_: str) -> Any:
        return getattr(sdk.network, f"get_{name}")(id_)

    def change(sdk: Any, id_: str, attribute: str, value: Any) -> Any:
        if attribute == "tags":
            return sdk.network.set_tags(read(sdk, id_), value)
        return getattr(sdk.network, f"update_{name}")(id_, **{attribute: value})

    edited = {"name": text, "description": text} | edited
    cleared: dict[str, Any] = {"name": "", "description": "", "tags": [], "dns_nameservers": []}
    cleared["is_admin_state_up"] = True
    return Subject(f"network/{name}", lambda _: fixed, edited, read, change, cleared)


def change_volume(sdk: Any, id_: str, attribute: str, value: Any) -> Any:
    if attribute == "metadata":
        return sdk.block_storage.post(f"/volumes/{id_}/metadata", json={"metadata": value})
    return sdk.block_storage.put(f"/volumes/{id_}", json={"volume": {attribute: value}})


def change_server(sdk: Any, id_: str, attribute: str, value: Any) -> Any:
    if attribute == "metadata":
        return sdk.compute.set_server_metadata(id_, **value)
    if attribute == "tags":
        return sdk.compute.put(f"/servers/{id_}/tags", json={"tags": value}, microversion="2.26")
    return sdk.compute.update_server(id_, **{attribute: value})


def change_image(sdk: Any, id_: str, attribute: str, value: Any) -> Any:
    patch = [{"op": "add", "path": f"/{attribute}", "value": value}]
    media_type = {"Content-Type": "application/openstack-images-v2.1-json-patch"}
    return sdk.image.patch(f"/images/{id_}", json=patch, headers=media_type)


def read_container(sdk: Any, name: str) -> dict[str, Any]:
    headers = sdk.object_store.head(f"/{name}").headers
    prefix = "x-container-meta-"
    metadata = {
        key.lower().removeprefix(prefix): value
        for key, value in headers.items()
        if key.lower().startswith(prefix)
    }
    return {"metadata": metadata, "read_ACL": headers.get("X-Container-Read")}


def change_container(sdk: Any, name: str, attribute: str, value: Any) -> Any:
    headers = {"X-Container-Read": value}
    if attribute == "metadata":
        headers = {f"X-Container-Meta-{key}": item for key, item in value.items()}
    return sdk.object_store.post(f"/{name}", headers=headers)


def subjects(image_id: str) -> list[Subject]:
    """Objects that need a network use the resource `base`."""
    servers = one_of(["9.9.9.9"], ["9.9.9.9", "1.1.1.1"], ["1.1.1.1", "9.9.9.9"])
    pool = neutron("subnet_pool", {"prefixes": ["10.64.0.0/16"]}, default_quota=one_of(10, 20))
    del pool.cleared["name"]  # Neutron refuses an empty name for this type.
    server = {"image_id": image_id, "flavor_id": "1", "networks": "none"}
    return [
        neutron("network", {}, tags=tags, mtu=one_of(1300, 1400), is_admin_state_up=flag),
        neutron(
            "subnet",
            {"network_id": ref("base"), "ip_version": 4, "subnet_pool_id": ref("pool")},
            tags=tags,
            dns_nameservers=servers,
        ),
        neutron(
            "port", {"network_id": ref("base"), "fixed_ips": []}, tags=tags, is_admin_state_up=flag
        ),
        neutron("router", {}, tags=tags, is_admin_state_up=flag),
        neutron("security_group", {}, tags=tags),
        pool,
        neutron("address_group", {}),
        Subject(
            "block_storage/volume",
            lambda _: {"size": 1},
            {"name": text, "description": text, "metadata": keys},
            lambda sdk, id_: sdk.block_storage.get_volume(id_),
            change_volume,
            {"name": None, "description": None, "metadata": {}},
        ),
        Subject(
            "compute/server",
            lambda name: server | {"name": name},
            {"description": text, "metadata": keys, "tags": tags},
            lambda sdk, id_: sdk.compute.get_server(id_),
            change_server,
            {"description": None, "metadata": {}, "tags": []},
        ),
        Subject(
            "image/image",
            lambda _: {},
            {
                "name": text,
                "min_ram": one_of(64, 128),
                "os_distro": text,
                "os_version": text,
                "tags": tags,
            },
            lambda sdk, id_: sdk.image.get_image(id_),
            change_image,
            {"name": None, "os_distro": None, "os_version": None, "min_ram": 0, "tags": []},
        ),
        Subject(
            "object_store/container",
            lambda name: {"name": name},
            {"metadata": keys, "read_ACL": one_of(".r:*", ".r:*,.rlistings")},
            read_container,
            change_container,
            {"metadata": {}, "read_ACL": None},
        ),
    ]
