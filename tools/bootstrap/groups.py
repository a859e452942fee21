"""The programs, grouped by who needs them."""

from __future__ import annotations

from pathlib import Path

from tools.bootstrap import BIN, CACHE, VENV
from tools.bootstrap.install import InstallError, conda_environment, python_environment

# Each group is a conda environment of its own: its packages, and the programs linked into BIN.
GROUPS = {
    "demo": (["opentofu=1.11.5"], ["tofu"]),
    "python": (["python=3.11", "uv"], ["uv"]),
    "test": (
        [
            "terraform=1.15.5",
            "shellcheck",
            "actionlint",
            "gnupg=2.5",
            "etcd=3.4",
            "kubernetes-server=1.34",
        ],
        ["terraform", "shellcheck", "actionlint", "gpg", "gpgconf", "etcd", "kube-apiserver"],
    ),
    # The Go provider, for the benchmarks and the tests of `moved`.
    "bench": (["terraform-provider-openstack=1.31"], ["terraform-provider-openstack*"]),
}


def install(group: str) -> None:
    specs, programs = GROUPS[group]
    prefix = CACHE / "conda" / group
    conda_environment(prefix, specs)
    BIN.mkdir(exist_ok=True)
    for pattern in programs:
        link = BIN / pattern.rstrip("*")
        if not link.exists():
            link.unlink(missing_ok=True)
            link.symlink_to(find(prefix, pattern))
    if group == "python":
        python_environment(VENV, prefix, Path(__file__).with_name("requirements.lock"))


def find(prefix: Path, pattern: str) -> Path:
    for path in (*prefix.glob(f"bin/{pattern}"), *prefix.glob(f"plugins/**/{pattern}")):
        if path.is_file():
            return path
    raise InstallError(f"{prefix} holds no {pattern}; remove that folder and run this again")
