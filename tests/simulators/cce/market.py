"""What the region has for sale, as ECS and EVS list it, and how much of it the project can buy."""

from dataclasses import dataclass, field

from .wire import Json, RefusedError, cce_error, invalid

FLAVORS = ("s2.large.2", "s3.large.2", "s3.xlarge.4", "c7.large.2", "c7.xlarge.2", "c7.2xlarge.2")
BARE_METAL = ("c6.22xlarge.2.physical", "c6.26xlarge.2.physical")
SYSTEMS = ("EulerOS 2.2", "EulerOS 2.9", "HCE OS 2.0", "Huawei Cloud EulerOS 2.0", "Ubuntu 22.04")
DISK_TYPES = ("SATA", "SAS", "SSD", "GPSSD", "ESSD", "GPSSD2", "ESSD2")
ZONES = ("zone-1", "zone-2", "zone-3")
PLENTY = 10_000


@dataclass
class Market:
    key_pairs: set[str] = field(default_factory=lambda: {"key", "deploy"})
    stock: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys(FLAVORS + BARE_METAL, PLENTY)
    )
    """How many more servers of each flavor there are."""
    quota: int = PLENTY
    """How many servers the project may have at once."""
    duds: int = 0
    """How many of the next servers are billed and counted, but fail to install."""
    bought: list[tuple[str, str]] = field(default_factory=list)
    """The pool's id and the flavor of every server that was ever sold."""

    def check(self, template: Json) -> None:
        """Refuses a node template that names what does not exist."""
        disks = (template["rootVolume"], *template.get("dataVolumes", []))
        for code, name, known in (
            ("CCE.01400016", template.get("flavor"), (*self.stock,)),
            ("CCE.01400018", template.get("os"), SYSTEMS),
            ("CCE.01400001", template.get("az"), (*ZONES, "random")),
            *(("CCE.01400021", disk["volumetype"], DISK_TYPES) for disk in disks),
        ):
            if name and name not in known:
                raise RefusedError(cce_error(400, code, f"{name} is not available"))
        if (key := template["login"].get("sshKey")) and key not in self.key_pairs:
            raise invalid(f"key pair {key} does not exist")

    def sell(self, pool_id: str, flavor: str, wanted: int, in_use: int) -> tuple[int, str | None]:
        """Returns how many servers the pool gets, and the condition that keeps it from more."""
        room, left = max(self.quota - in_use, 0), self.stock.get(flavor, PLENTY)
        sold = min(wanted, room, left)
        self.stock[flavor] = left - sold
        self.bought += [(pool_id, flavor)] * sold
        if sold == wanted:
            return sold, None
        return sold, "QuotaInsufficient" if sold == room else "ResourceInsufficient"

    def listing(self, path: list[str]) -> Json | None:
        """The reply to a GET of this path, without its project id."""
        match path:
            case ["v1", "cloudservers", "flavors"]:
                return {"flavors": [self._flavor(name) for name in FLAVORS]}
            case ["v2.1", "os-keypairs"]:
                return {"keypairs": [{"keypair": {"name": n}} for n in sorted(self.key_pairs)]}
            case ["v2.1", "os-availability-zone"]:
                zones = [{"zoneName": zone, "zoneState": {"available": True}} for zone in ZONES]
                return {"availabilityZoneInfo": zones}
            case ["v2", "types"]:
                specs = {"RESKEY:availability_zones": ",".join(ZONES)}
                return {"volume_types": [{"name": n, "extra_specs": specs} for n in DISK_TYPES]}
        return None

    def _flavor(self, name: str) -> Json:
        """As on the real clouds, the region's status is `abandon` and the zones make exceptions."""
        status = "normal" if self.stock[name] else "sellout"
        zones = ",".join(f"{zone}({status})" for zone in ZONES)
        specs = {"cond:operation:status": "abandon", "cond:operation:az": zones}
        return {"id": name, "name": name, "os_extra_specs": specs}
