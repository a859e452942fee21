"""From a packaged crate to a working module, with no CLI configuration."""

import glob
import json
import os
import shlex
import shutil
import subprocess

import pytest

from tests.harness import LoopbackServer, generic, unique
from tools.mirror import REGISTRIES, ROOT, SOURCE, host_platform, provider_version

NAME = "terraform-provider-polystack"


@pytest.fixture(scope="module")
def installed_by_cargo(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("cargo")
    metadata = ["cargo", "metadata", "--format-version=1", "--no-deps"]
    builds = json.loads(subprocess.check_output(metadata, cwd=ROOT))["build_directory"]

    def cargo(*args):
        # Compiled dependencies are shared; what cargo hands over stays apart from the other tests'.
        env = os.environ | {"CARGO_BUILD_BUILD_DIR": builds}
        subprocess.run(
            ["cargo", *args, "--locked", f"--target-dir={scratch}"], cwd=ROOT, env=env, check=True
        )

    cargo("package", "--no-verify", "--allow-dirty")
    crate = f"{NAME}-{provider_version()}"
    # With new dates and a profile of its own, cargo cannot mistake an earlier build for this one.
    subprocess.run(["tar", "-xmf", f"package/{crate}.crate"], cwd=scratch, check=True)
    apart = f"--config=profile.dev.package.{NAME}.codegen-units=7"
    cargo("install", "--debug", apart, f"--path={scratch / crate}", f"--root={scratch}")
    shutil.rmtree(scratch / crate)
    return scratch / "bin" / NAME


@pytest.fixture
def plain(tf):
    """A module with no CLI configuration, whose attempts to reach a registry end on loopback."""
    with LoopbackServer() as dead_end:
        del tf.env["TF_CLI_CONFIG_FILE"]
        tf.env |= {"HTTPS_PROXY": dead_end.url, "NO_PROXY": "127.0.0.1,localhost"}
        yield tf
        assert dead_end.requests == []


def install(binary, tf, *args):
    return subprocess.run([binary, "install", *args], env=tf.env, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.xdist_group("cargo-install")
def test_a_packaged_crate_installs_and_manages_a_network(installed_by_cargo, plain, project):
    assert install(installed_by_cargo, plain).returncode == 0
    name = unique("installed")
    plain.env |= project.env
    plain.write(generic("net", "network/network", {"name": name}))
    plain.apply()
    assert project.sdk.network.find_network(name)
    plain.assert_empty_plan()


def test_a_git_url_holds_one_package_so_cargo_install_needs_no_name():
    manifests = glob.glob("**/Cargo.toml", root_dir=ROOT, recursive=True)  # as cargo: none hidden
    assert [path for path in manifests if not path.startswith("target/")] == ["Cargo.toml"]


def test_an_earlier_release_stays_in_use_until_init_upgrades(binary, plain):
    mirror, lock = plain.home / ".terraform.d/plugins", plain.dir / ".terraform.lock.hcl"
    for registry in REGISTRIES:
        folder = mirror / registry / SOURCE / "0.1.0" / host_platform()
        folder.mkdir(parents=True)
        (earlier := folder / f"{NAME}_v0.1.0").write_text(f'#!/bin/sh\nexec "{binary}"\n')
        earlier.chmod(0o755)
    plain.write('provider "polystack" {}')
    plain.validate()

    installed = install(binary, plain)
    assert installed.returncode == 0 and "init -upgrade" in installed.stdout, installed.stderr
    plain.validate()
    assert '"0.1.0"' in lock.read_text()
    plain.run("init", "-upgrade")
    plain.validate()
    assert f'"{provider_version()}"' in lock.read_text() and '"0.1.0"' not in lock.read_text()


def test_another_build_needs_force_and_the_printed_command_mends_the_lock(binary, plain, tmp_path):
    plain.write('provider "polystack" {}')
    assert install(binary, plain).returncode == 0
    plain.validate()

    rebuilt = shutil.copy(binary, tmp_path / "rebuilt")
    with rebuilt.open("ab") as file:
        file.write(b"\0")
    refused = install(rebuilt, plain)
    assert refused.returncode == 1 and "--force" in refused.stderr

    forced = install(rebuilt, plain, "--force")
    assert "checksum" in plain.run("init", "-no-color", check=False).stderr
    for line in forced.stdout.splitlines():
        if line.startswith("  tofu "):
            plain.run(*shlex.split(line)[1:])
    plain.validate()
