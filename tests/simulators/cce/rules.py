"""The limits that the API references put on a node pool's values."""

import base64
import binascii
import re

from .wire import Dialect, Json, invalid

NAME = re.compile(r"[a-z]([a-z0-9-]{0,48}[a-z0-9])?")
LABEL_TEXT = r"[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?"
LABEL_KEY = re.compile(rf"([a-z0-9.-]{{1,253}}/)?{LABEL_TEXT}", re.ASCII)
LABEL_VALUE = re.compile(f"({LABEL_TEXT})?", re.ASCII)
SALTED = re.compile(rb"\$6\$[A-Za-z0-9./]{1,16}\$[A-Za-z0-9./]{86}")
EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
CLUSTER_SIZE = 50


def require(holds: object, message: str) -> None:
    if not holds:
        raise invalid(message)


def check_pool(name: str, spec: Json, dialect: Dialect, is_new: bool) -> None:
    require(NAME.fullmatch(name), f"invalid node pool name {name!r}")
    require(0 <= spec["initialNodeCount"] <= CLUSTER_SIZE, "initialNodeCount is out of range")
    scaling = spec.get("autoscaling", {})
    low, high = scaling.get("minNodeCount", 0), scaling.get("maxNodeCount", 0)
    require(0 <= low <= high <= CLUSTER_SIZE, "minNodeCount or maxNodeCount is out of range")
    template = spec.get("nodeTemplate", {})
    # Only an existing pool can have given up its default scale group.
    default_group = ("flavor", "az") if is_new or not spec.get("extensionScaleGroups") else ()
    for key in (*default_group, "rootVolume", "login"):
        require(template.get(key), f"nodeTemplate.{key} is required")
    params = template.get("extendParam", {})
    if dialect == "huawei":
        require(template.get("os") or params.get("alpha.cce/NodeImageID"), "os is required")
    require(16 <= params.get("maxPods", 110) <= 256, "maxPods is out of range")
    scripts = [params.get(f"alpha.cce/{when}Install", "") for when in ("pre", "post")]
    require(sum(map(len, scripts)) <= 10240, "the scripts are too long")
    for script in scripts:
        _decode(script, "a script")
    _check_login(template["login"], dialect)
    _check_disks(template, dialect)
    _check_selectors(template)
    _check_labels(template)
    _check_billing(template, dialect)
    _check_bare_metal(spec)
    _check_scale_groups(spec)


def _check_billing(template: Json, dialect: Dialect) -> None:
    params = template.get("extendParam", {})
    if template.get("billingMode"):
        require(dialect == "huawei", "billingMode must be 0")
        require(params.get("periodType") in ("month", "year"), "invalid periodType")
        require(params.get("periodNum") in range(1, 10), "invalid periodNum")


def _check_bare_metal(spec: Json) -> None:
    template, pool_type = spec["nodeTemplate"], spec.get("type", "vm")
    require(("physical" in template["flavor"]) == (pool_type != "vm"), "flavor does not suit type")
    if pool_type == "ElasticBMS":
        disks = (template["rootVolume"], *template.get("dataVolumes", []))
        require(all(disk.get("hw:passthrough") for disk in disks), "hw:passthrough must be true")


def _check_scale_groups(spec: Json) -> None:
    names = [group["metadata"]["name"] for group in spec.get("extensionScaleGroups", [])]
    require("default" not in names and len(set(names)) == len(names), "invalid scale group name")
    require(not names or spec["nodeTemplate"]["az"] != "random", "scale groups need a zone")


def _decode(text: str, what: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except binascii.Error:
        raise invalid(f"{what} is not base64") from None


def _check_login(login: Json, dialect: Dialect) -> None:
    password = login.get("userPassword", {}).get("password")
    require(bool(password) != bool(login.get("sshKey")), "exactly one login method is required")
    if password:
        require(dialect == "huawei", "password login is not supported")
        require(SALTED.fullmatch(_decode(password, "the password")), "the password is not salted")


def _check_disks(template: Json, dialect: Dialect) -> None:
    root, data = template["rootVolume"], template.get("dataVolumes", [])
    smallest_root = 20 if dialect == "huawei" else 40
    require(smallest_root <= root.get("size", 0) <= 1024, "rootVolume.size is out of range")
    require(data or "storage" in template, "dataVolumes is required")
    smallest = 10 if dialect == "huawei" and "storage" in template else 100
    for volume in data:
        require(smallest <= volume.get("size", 0) <= 32768, "a data volume's size is out of range")
    for volume in (root, *data):
        kind = volume.get("volumetype")
        require(kind, "volumetype is required")
        require(("iops" in volume) == (kind in ("GPSSD2", "ESSD2")), f"iops does not suit {kind}")
        require(("throughput" in volume) == (kind == "GPSSD2"), f"throughput does not suit {kind}")
        is_dedicated = volume.get("cluster_type") == "dss"
        require(("cluster_id" in volume) == is_dedicated, "cluster_id goes with cluster_type dss")
        metadata = volume.get("metadata", {})
        encrypted = metadata.get("__system__encrypted", "0")
        require(encrypted in ("0", "1"), "__system__encrypted must be 0 or 1")
        has_key = "__system__cmkid" in metadata
        require((encrypted == "1") == has_key, "__system__cmkid goes with __system__encrypted")


def _check_selectors(template: Json) -> None:
    """Each selector takes its disks from those that the earlier ones have left."""
    left = [
        {
            "size": str(volume["size"]),
            "volumeType": volume["volumetype"],
            "metadataEncrypted": volume.get("metadata", {}).get("__system__encrypted", "0"),
            "metadataCmkid": volume.get("metadata", {}).get("__system__cmkid"),
        }
        for volume in template.get("dataVolumes", [])
    ]
    for selector in template.get("storage", {}).get("storageSelectors", []):
        if selector["storageType"] == "evs":
            labels = {key: text for key, text in selector.get("matchLabels", {}).items() if text}
            count = int(labels.pop("count", 0))
            matched = [disk for disk in left if labels.items() <= disk.items()]
            require(len(matched) >= max(count, 1), f"selector {selector['name']} matches no disk")
            for disk in matched[: count or None]:
                left.remove(disk)


def _check_labels(template: Json) -> None:
    labels, taints = template.get("k8sTags", {}), template.get("taints", [])
    require(len(labels) <= 20 and len(taints) <= 20, "too many labels or taints")
    for key, value in (*labels.items(), *((t.get("key", ""), t.get("value", "")) for t in taints)):
        require(LABEL_KEY.fullmatch(key) and LABEL_VALUE.fullmatch(value), f"invalid {key}={value}")
    require(all(taint.get("effect") in EFFECTS for taint in taints), "invalid taint effect")
    keys = [tag.get("key", "") for tag in template.get("userTags", [])]
    require(len(set(keys)) == len(keys), "a tag key is repeated")
    require(not any(key.startswith(("CCE-", "__type_baremetal")) for key in keys), "reserved tag")
