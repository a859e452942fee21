"""Type-check the code for macOS and Windows, and build and test the static Linux binaries.

This needs Debian on x86-64. conda-forge has no standard library for musl, so cargo builds each
target's from its source, with the release's version of Rust.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tools.bootstrap import CACHE
from tools.bootstrap.debian import debian_packages
from tools.bootstrap.install import InstallError, conda_environment, say
from tools.mirror import ROOT, provider_version

NAME = "terraform-provider-polystack"
RUST = CACHE / "conda/platforms"
DEBIAN = CACHE / "debian/platforms"
OUT = CACHE / "platforms"
# The code differs by system and not by processor, so one of each system is enough.
CHECKED = {"darwin_arm64": "aarch64-apple-darwin", "windows_amd64": "x86_64-pc-windows-msvc"}
BUILT = {"linux_amd64": "x86_64", "linux_arm64": "aarch64"}
# Between them: the handshake with the CLI, TLS, name look-ups, files, and a whole apply.
TESTS = [
    "tests/acceptance/typed/test_demo.py",
    "tests/acceptance/signing_in/test_certificates.py",
]
# What the build script of aws-lc-sys tells its Rust code on every system.
AWS_LC_BINDINGS = ["universal", "aws_lc_has_native_private_seed"]
UNWIND_SOURCES = [
    "libunwind.cpp",
    "UnwindLevel1.c",
    "UnwindLevel1-gcc-ext.c",
    "UnwindRegistersRestore.S",
    "UnwindRegistersSave.S",
]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.platforms", description=__doc__)
    parser.add_argument("--only", action="append", choices=[*CHECKED, *BUILT], metavar="PLATFORM")
    parser.add_argument("--profile", default="dev", help="cargo's profile for the builds")
    parser.add_argument("--jobs", default="default", help="how many compilers cargo may run")
    parser.add_argument("--build-dir", type=Path, default=OUT / "build", metavar="DIR")
    return parser.parse_args()


def install_toolchain() -> None:
    (version,) = re.findall(r'(?m)^rust-version = "(.+)"', (ROOT / "Cargo.toml").read_text())
    conda_environment(RUST, [f"rust={version}.0", f"rust-src={version}.0"])
    packages = ["musl-dev", "musl-dev:arm64", "g++-aarch64-linux-gnu", "qemu-user-static"]
    debian_packages(DEBIAN, packages)
    os.environ["PATH"] = f"{DEBIAN}/usr/bin:{os.environ['PATH']}"
    os.environ["LD_LIBRARY_PATH"] = f"{DEBIAN}/usr/lib/x86_64-linux-gnu"


def cargo(
    args: argparse.Namespace, verb: str, *rest: str, config: dict[str, object], **env: str
) -> None:
    config = config | {"build.build-dir": str(args.build_dir), "build.target-dir": str(OUT)}
    options = [f"--config={key}={json.dumps(value)}" for key, value in config.items()]
    subprocess.run(
        [
            RUST / "bin/cargo",
            verb,
            "--locked",
            f"--jobs={args.jobs}",
            "-Zbuild-std",
            *options,
            *rest,
        ],
        cwd=ROOT,
        env=os.environ | {"RUSTC": str(RUST / "bin/rustc"), "RUSTC_BOOTSTRAP": "1"} | env,
        check=True,
    )


def type_check(args: argparse.Namespace, target: str) -> None:
    """The libraries' C code needs each system's SDK, so their build scripts are skipped."""
    metadata = [
        "cargo",
        "metadata",
        "--locked",
        "--format-version=1",
        f"--filter-platform={target}",
    ]
    packages = json.loads(subprocess.check_output(metadata, cwd=ROOT))["packages"]
    config: dict[str, object] = {
        f"target.{target}.{package['links']}.rustc-cfg": AWS_LC_BINDINGS
        for package in packages
        if package["name"] in ("aws-lc-sys", "aws-lc-rs", "libmimalloc-sys", "ring")
    }
    cargo(args, "check", f"--target={target}", config=config)


def compiler_file(compiler: str, name: str) -> Path:
    return Path(subprocess.check_output([compiler, f"-print-file-name={name}"], text=True).strip())


def build_unwinder(processor: str, flags: list[str]) -> Path:
    """Compile the libunwind that rustup's standard library comes with, and return its folder."""
    source = RUST / "lib/rustlib/src/rust/src/llvm-project/libunwind"
    folder = OUT / f"unwind-{processor}"
    if not (folder / "libunwind.a").exists():
        folder.mkdir(parents=True, exist_ok=True)
        flags = [*flags, "-O2", "-fPIC", "-funwind-tables", "-w", f"-I{source}/include"]
        flags += ["-D_LIBUNWIND_IS_NATIVE_ONLY", "-DNDEBUG"]
        for name in UNWIND_SOURCES:
            own = ["-fno-exceptions", "-fno-rtti"] if name.endswith(".cpp") else ["-fexceptions"]
            command = [f"{processor}-linux-gnu-gcc", *flags, *own, "-c", f"{source}/src/{name}"]
            subprocess.run(command, cwd=folder, check=True)
        archive = [f"{processor}-linux-gnu-ar", "rcs", "libunwind.a"]
        subprocess.run([*archive, *folder.glob("*.o")], cwd=folder, check=True)
    return folder


def build_static(args: argparse.Namespace, processor: str) -> Path:
    target, compiler = f"{processor}-unknown-linux-musl", f"{processor}-linux-gnu-gcc"
    includes = [DEBIAN / f"usr/include/{processor}-linux-musl", compiler_file(compiler, "include")]
    flags = ["-nostdinc", *(f"-isystem{folder}" for folder in includes)]
    libraries = [
        DEBIAN / f"usr/lib/{processor}-linux-musl",
        build_unwinder(processor, flags),
        compiler_file(compiler, "crtbegin.o").parent,
    ]
    rustflags = ["-Clink-self-contained=yes", *(f"-Lnative={folder}" for folder in libraries)]
    cargo(
        args,
        "rustc",
        f"--bin={NAME}",
        f"--profile={args.profile}",
        f"--target={target}",
        "--",
        "-Clink-arg=-lgcc",  # the C code's built-ins, which rustup's standard library includes
        config={f"target.{target}.linker": compiler, f"target.{target}.rustflags": rustflags},
        AWS_LC_SYS_NO_JITTER_ENTROPY="1",
        **{f"CC_{target}": compiler, f"CFLAGS_{target}": " ".join(flags)},
    )
    binary: Path = OUT / target / {"dev": "debug"}.get(args.profile, args.profile) / NAME
    if "(NEEDED)" in subprocess.check_output(["readelf", "--dynamic", binary], text=True):
        sys.exit(f"{binary} is not static")
    return binary


def emulated(binary: Path, processor: str) -> Path:
    script = binary.with_name(f"{NAME}-emulated")
    command = shlex.join([f"{DEBIAN}/usr/bin/qemu-{processor}-static", str(binary)])
    script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    script.chmod(0o755)
    return script


def test(binary: Path) -> None:
    version = subprocess.check_output([binary, "--version"], text=True).strip()
    if version != f"{NAME} {provider_version()}":
        sys.exit(f"{binary} says that it is {version}")
    env = os.environ | {"POLYSTACK_BINARY": str(binary)}
    subprocess.run(["pytest", "--cli=tofu", *TESTS], cwd=ROOT, env=env, check=True)


def main() -> None:
    args = arguments()
    try:
        install_toolchain()
        for platform in args.only or [*CHECKED, *BUILT]:
            if platform in CHECKED:
                type_check(args, CHECKED[platform])
                say(f"{platform}: type-checked")
                continue
            processor = BUILT[platform]
            binary = build_static(args, processor)
            test(binary if processor == "x86_64" else emulated(binary, processor))
            say(f"{platform}: built and tested")
    except (InstallError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"platforms: {error}")


if __name__ == "__main__":
    main()
