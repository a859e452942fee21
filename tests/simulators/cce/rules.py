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


def check_pool(name: str, spec: Json, dialect: Dialect) -> None:
    require(NAME.fullmatch(name), f"invalid node pool name {name!r}")
    require(0 <= spec["initialNodeCount"] <= CLUSTER_SIZE, "initialNodeCount is out of range")
    scaling = spec.get("autoscaling", {})
    low, high = scaling.get("minNodeCount", 0), scaling.get("maxNodeCount", 0)
    require(0 <= low <= high <= CLUSTER_SIZE, "minNodeCount or maxNodeCount is out of range")
    template = spec.get("nodeTemplate", {})
    for key in ("flavor", "az", "rootVolume", "login"):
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
    _check_marks(template)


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
        metadata = volume.get("metadata", {})
        encrypted = metadata.get("__system__encrypted", "0")
        require(encrypted in ("0", "1"), "__system__encrypted must be 0 or 1")
        has_key = "__system__cmkid" in metadata
        require((encrypted == "1") == has_key, "__system__cmkid goes with __system__encrypted")


def _check_marks(template: Json) -> None:
    labels, taints = template.get("k8sTags", {}), template.get("taints", [])
    require(len(labels) <= 20 and len(taints) <= 20, "too many labels or taints")
    for key, value in (*labels.items(), *((t.get("key", ""), t.get("value", "")) for t in taints)):
        require(LABEL_KEY.fullmatch(key) and LABEL_VALUE.fullmatch(value), f"invalid {key}={value}")
    require(all(taint.get("effect") in EFFECTS for taint in taints), "invalid taint effect")
    keys = [tag.get("key", "") for tag in template.get("userTags", [])]
    require(len(set(keys)) == len(keys), "a tag key is repeated")
    require(not any(key.startswith(("CCE-", "__type_baremetal")) for key in keys), "reserved tag")
