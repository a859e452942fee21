"""Lay out provider binaries so that `init` finds them without a registry."""

from __future__ import annotations

import json
import os
import platform
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = "polystack/polystack"
STAND_IN = "polystack/openstack"
REGISTRIES = ("registry.opentofu.org", "registry.terraform.io")
ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


def provider_binary(profile: str = "debug") -> Path:
    """Return POLYSTACK_BINARY, or else the build that cargo made."""
    if chosen := os.environ.get("POLYSTACK_BINARY"):
        binary = Path(chosen).resolve()
    else:
        command = ["cargo", "metadata", "--format-version=1", "--no-deps"]
        target = json.loads(subprocess.check_output(command, cwd=ROOT))["target_directory"]
        binary = Path(target, profile, "terraform-provider-polystack")
    if not binary.is_file():
        raise FileNotFoundError(f"{binary} is missing; run `cargo build` or set POLYSTACK_BINARY")
    return binary


def provider_version() -> str:
    versions: list[str] = re.findall(r'(?m)^version = "(.+)"', (ROOT / "Cargo.toml").read_text())
    return versions[0]


def host_platform() -> str:
    """Return this machine's platform as the CLIs name it, such as `linux_amd64`."""
    machine = platform.machine().lower()
    return f"{platform.system().lower()}_{ARCHITECTURES.get(machine, machine)}"


class Mirror:
    """A filesystem mirror. A CLI whose TF_CLI_CONFIG_FILE is `config` installs from it alone."""

    def __init__(self, folder: Path) -> None:
        self.providers = folder / "providers"
        self.providers.mkdir(parents=True)
        self.config = folder / "cli.tfrc"
        path = json.dumps(str(self.providers))
        self.config.write_text(
            f"provider_installation {{\n  filesystem_mirror {{\n    path = {path}\n  }}\n}}\n"
        )

    def add(self, binary: Path, source: str = SOURCE, version: str | None = None) -> None:
        version = version or provider_version()
        for registry in REGISTRIES:
            folder = self.providers / registry / source / version / host_platform()
            folder.mkdir(parents=True)
            link = folder / f"terraform-provider-{source.split('/')[1]}_v{version}"
            try:  # a hard link keeps its checksum when the binary is rebuilt meanwhile
                os.link(binary.resolve(), link)
            except OSError:
                link.symlink_to(binary.resolve())
