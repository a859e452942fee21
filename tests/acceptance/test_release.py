"""The release command's files, installed through the registry protocol on loopback."""

import hashlib
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.harness import LoopbackServer, Response, block
from tools.bootstrap import BIN, program
from tools.mirror import ROOT, SOURCE, host_platform, provider_version

NAME, VERSION = "terraform-provider-polystack", provider_version()
STEM = f"{NAME}_{VERSION}"
ZIP = f"{STEM}_{host_platform()}.zip"
KEYS = {
    "ours@example.test": "rsa2048",
    "other@example.test": "rsa2048",
    "ecc@example.test": "ed25519",
}

pytestmark = pytest.mark.xdist_group("release")


@pytest.fixture(scope="module")
def gpg_env():
    with tempfile.TemporaryDirectory() as home:  # short, for the agent's socket
        env = os.environ | {"GNUPGHOME": home, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
        env["GPG_PASSPHRASE"] = "throwaway"
        Path(home, "gpg-agent.conf").write_text("s2k-count 65536\nmax-cache-ttl 0\n")
        protected = ["--pinentry-mode=loopback", "--passphrase=throwaway"]
        try:
            for user, kind in KEYS.items():
                gpg(env, *protected, "--quick-generate-key", user, kind, "sign", "never")
            yield env
        finally:
            subprocess.run([program("gpgconf"), "--kill", "gpg-agent"], env=env, check=True)


def gpg(env, *args):
    return subprocess.check_output(
        [program("gpg"), "--batch", "--quiet", *args], env=env, text=True
    )


def release(env, folder, binaries, *args):
    for path, content in binaries.items():
        (folder / "in" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "in" / path).write_bytes(content)
    command = [
        sys.executable,
        "-m",
        "tools.release",
        f"--binaries={folder}/in",
        f"--out={folder}/out",
    ]
    return subprocess.run([*command, *args], cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def dist(binary, gpg_env, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    binaries = {
        f"{host_platform()}/{NAME}": binary.read_bytes(),
        f"windows_arm64/{NAME}.exe": b"MZ",
    }
    run = release(gpg_env, folder, binaries, "--key=ours@example.test", f"--tag=v{VERSION}")
    assert run.returncode == 0, run.stderr
    return folder / "out"


class Registry(LoopbackServer):
    def __init__(self, dist, public_key):
        super().__init__()
        self.files = {file.name: file.read_bytes() for file in dist.iterdir()}
        self.shasum = hashlib.sha256(self.files[ZIP]).hexdigest()
        self.public_key = public_key

    def handle(self, request):
        platform = dict(zip(("os", "arch"), host_platform().split("_"), strict=True))
        if request.path == f"/v1/{SOURCE}/versions":
            version = {"version": VERSION, "protocols": ["6.0"], "platforms": [platform]}
            return Response.json({"versions": [version]})
        if request.path == f"/v1/{SOURCE}/{VERSION}/download/{'/'.join(platform.values())}":
            package = {
                "protocols": ["6.0"],
                "filename": ZIP,
                "shasum": self.shasum,
                "download_url": f"/{ZIP}",
                "shasums_url": f"/{STEM}_SHA256SUMS",
                "shasums_signature_url": f"/{STEM}_SHA256SUMS.sig",
                "signing_keys": {"gpg_public_keys": [{"ascii_armor": self.public_key}]},
            }
            return Response.json(platform | package)
        return Response(200, self.files[request.path[1:]])


@pytest.mark.slow
def test_init_verifies_the_signature_and_the_zip(tf, dist, gpg_env, tmp_path):
    def init():
        run = tf.run("init", "-no-color", check=False)
        return run.code, " ".join((run.stdout + run.stderr).split())

    with Registry(dist, gpg(gpg_env, "--armor", "--export", "other@example.test")) as registry:
        config = tmp_path / "registry.tfrc"
        services = {"providers.v1": f"{registry.url}/v1/"}
        config.write_text(block("host", "example.test", services=services))
        tf.env |= {"TF_CLI_CONFIG_FILE": str(config), "HTTPS_PROXY": registry.url}
        required = block("required_providers", polystack={"source": f"example.test/{SOURCE}"})
        tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")
        tf.write('provider "polystack" {}')

        code, said = init()
        assert code == 1 and "signature from unknown issuer" in said

        registry.public_key = gpg(gpg_env, "--armor", "--export", "ours@example.test")
        genuine = registry.files[ZIP]
        registry.files[ZIP] = genuine + b"\0"
        code, said = init()
        assert code == 1 and "incorrect checksum" in said

        registry.files[ZIP] = genuine
        code, said = init()
        assert code == 0 and "signed, key ID" in said
    tf.validate()


@pytest.mark.parametrize("provider", [NAME, "terraform-provider-openstack"])
def test_the_files_are_those_that_the_registries_ask_for(dist, provider):
    stem = f"{provider}_{VERSION}"
    summed = [f"{stem}_{host_platform()}.zip", f"{stem}_manifest.json", f"{stem}_windows_arm64.zip"]
    sums = f"{stem}_SHA256SUMS"
    assert {file.name for file in dist.glob(f"{provider}*")} == {*summed, sums, f"{sums}.sig"}
    checked = subprocess.check_output(["sha256sum", "--strict", "-c", sums], cwd=dist, text=True)
    assert checked.splitlines() == [f"{name}: OK" for name in sorted(summed)]
    with zipfile.ZipFile(dist / summed[2]) as archive:
        assert archive.namelist() == [f"{provider}_v{VERSION}.exe", "LICENSE"]


@pytest.mark.parametrize(
    ("platform", "args", "message"),
    [
        ("linux_amd64", ["--key=ecc@example.test"], "needs an RSA key"),
        ("linux_amd64", ["--key=ours@example.test", "--tag=v99.0.0"], "Cargo.toml has version"),
        ("linux_x86_64", ["--key=ours@example.test"], "not named for a platform"),
        ("windows_amd64", ["--key=ours@example.test"], ".exe is missing"),
    ],
)
def test_a_release_that_a_registry_would_refuse_is_not_made(
    gpg_env, tmp_path, platform, args, message
):
    run = release(gpg_env, tmp_path, {f"{platform}/{NAME}": b"binary"}, *args)
    assert run.returncode == 1 and message in run.stderr
    assert not (tmp_path / "out").exists()
