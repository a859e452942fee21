"""Make what both registries want of a release: zips, manifest, checksums and their signature."""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.mirror import ROOT, host_platform, provider_version

NAME = "terraform-provider-polystack"
# The registries know a provider by its files' name. Under the second, it stands in for the Go one.
PROVIDERS = (NAME, "terraform-provider-openstack")
RSA = "1"  # OpenPGP's number for it


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument(
        "--key",
        required=True,
        help="the RSA key in GnuPG to sign with; GPG_PASSPHRASE can hold its passphrase",
    )
    parser.add_argument(
        "--binaries",
        type=Path,
        metavar="DIR",
        help=f"take DIR/<os>_<arch>/{NAME}[.exe]; by default, build for this machine",
    )
    parser.add_argument("--tag", help="fail unless this tag names the version in Cargo.toml")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="a new or empty folder")
    return parser.parse_args()


def build() -> dict[str, Path]:
    command = [
        "cargo",
        "build",
        "--locked",
        "--release",
        "--message-format=json-render-diagnostics",
    ]
    # Without it, the crypto library spends tens of milliseconds of every start on seeding itself.
    env = {"AWS_LC_SYS_NO_JITTER_ENTROPY": "1", **os.environ}
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT, env=env).splitlines())
    (binary,) = (message["executable"] for message in messages if message.get("executable"))
    return {host_platform(): Path(binary)}


def collect(folder: Path) -> dict[str, Path]:
    binaries = {path.name: path / (NAME + suffix(path.name)) for path in folder.glob("[!.]*")}
    for platform, binary in binaries.items():
        if not re.fullmatch("[a-z]+_(amd64|arm64|arm|386)", platform):
            sys.exit(f"{binary.parent} is not named for a platform, such as linux_amd64")
        if not binary.is_file():
            sys.exit(f"{binary} is missing")
    return binaries or sys.exit(f"{folder} holds no folder such as linux_amd64")


def suffix(platform: str) -> str:
    return ".exe" if platform.startswith("windows_") else ""


def pack(archive: Path, binary: Path, name: str) -> None:
    """Dates and modes are fixed, so that one binary always gives the same zip."""
    with zipfile.ZipFile(archive, "w") as zipped:
        for source, member, mode in ((binary, name, 0o755), (ROOT / "LICENSE", "LICENSE", 0o644)):
            info = zipfile.ZipInfo(member)
            info.external_attr = (0o100000 | mode) << 16
            zipped.writestr(info, source.read_bytes(), zipfile.ZIP_DEFLATED)


def sign(file: Path, key: str) -> None:
    command = ["gpg", "--status-fd=1", "--no-armor", "--detach-sign", f"--local-user={key}"]
    if passphrase := os.environ.get("GPG_PASSPHRASE"):
        command += ["--batch", "--pinentry-mode=loopback", "--passphrase-fd=0"]
    command += [f"--output={file}.sig", str(file)]
    status = subprocess.check_output(command, input=passphrase, text=True)
    if re.findall(r"SIG_CREATED \w (\d+)", status) != [RSA]:
        sys.exit("the Terraform Registry needs an RSA key: gpg --quick-generate-key NAME rsa4096")


def assemble(folder: Path, name: str, binaries: dict[str, Path], version: str, key: str) -> None:
    stem = f"{name}_{version}"
    for platform, binary in binaries.items():
        pack(folder / f"{stem}_{platform}.zip", binary, f"{name}_v{version}{suffix(platform)}")
    shutil.copyfile(ROOT / "terraform-registry-manifest.json", folder / f"{stem}_manifest.json")
    lines = [
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        for file in sorted(folder.glob(f"{stem}_*"))
    ]
    sums = folder / f"{stem}_SHA256SUMS"
    sums.write_bytes("".join(lines).encode())
    sign(sums, key)


def main() -> None:
    args, version = arguments(), provider_version()
    if args.tag not in (None, f"v{version}"):
        sys.exit(f"the tag is {args.tag}, but Cargo.toml has version {version}")
    if any(args.out.glob("*")):
        sys.exit(f"{args.out} is not empty; remove it, or name another folder with --out")
    try:
        binaries = collect(args.binaries) if args.binaries else build()
        with tempfile.TemporaryDirectory() as scratch:  # a failure leaves no half release
            for name in PROVIDERS:
                assemble(Path(scratch), name, binaries, version, args.key)
            args.out.mkdir(parents=True, exist_ok=True)
            for file in sorted(Path(scratch).iterdir()):
                print(shutil.move(file, args.out / file.name))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot make the release: {error}")


if __name__ == "__main__":
    main()
