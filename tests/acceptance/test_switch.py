"""`switch` and `switch --undo`, on a project that the real Go provider has been installed in."""

import hashlib
import json
import subprocess

import pytest

from tests.harness import LoopbackServer, block
from tools.bootstrap import program
from tools.mirror import Mirror

GO = "terraform-provider-openstack/openstack"
ONLY_IN_GO_1_31 = "openstack_lb_vip_v1"


def requiring(version):
    required = block("required_providers", openstack={"source": GO, "version": version})
    return f"terraform {{\n{required}}}\n"


@pytest.fixture
def project(tf, tmp_path):
    """It has no CLI configuration. The Go provider is in the home folder's mirror."""
    mirror = Mirror(tmp_path / "go")
    mirror.add(program("terraform-provider-openstack"), GO, "1.31.0")
    (tf.home / ".terraform.d").mkdir()
    mirror.providers.rename(tf.home / ".terraform.d/plugins")
    tf.write("\ufeff" + requiring(">= 1.17").replace("\n", "\r\n"), name="versions.tf")
    tf.write(block("module", "child", source="./child"))
    tf.write(requiring("~> 1.17"), name="child/versions.tf")
    with LoopbackServer() as dead_end:
        del tf.env["TF_CLI_CONFIG_FILE"]
        tf.env |= {"HTTPS_PROXY": dead_end.url, "NO_PROXY": "127.0.0.1,localhost"}
        yield tf
        assert dead_end.requests == []


@pytest.fixture
def switch(binary, project):
    def run(*args, code=0):
        command = [binary, "switch", project.dir.name, *args]
        done = subprocess.run(
            command, cwd=project.dir.parent, env=project.env, capture_output=True, text=True
        )
        assert done.returncode == code, done.stderr
        return done.stderr if code else done.stdout

    return run


def runs_go(tf):
    (schema,) = json.loads(tf.run("providers", "schema", "-json").stdout)[
        "provider_schemas"
    ].values()
    return ONLY_IN_GO_1_31 in schema["resource_schemas"]


def contents(folder):
    def content(path):
        if path.is_symlink():
            return path.readlink()
        return path.is_file() and hashlib.sha1(path.read_bytes()).digest()

    return {path: content(path) for path in folder.rglob("*")}


def test_an_initialised_project_switches_and_comes_back_with_no_init(project, switch):
    assert runs_go(project)
    before, home = contents(project.dir), contents(project.home)
    assert "1.31.0" in switch() and "init` or" not in switch()
    assert not runs_go(project)
    project.run("init")
    assert not runs_go(project)
    assert contents(project.home) == home
    assert all(contents(project.dir)[file] == before[file] for file in project.dir.rglob("*.tf"))

    switch("--undo")
    assert contents(project.dir) == before
    assert "nothing was changed" in switch("--undo")


@pytest.mark.slow
def test_a_fresh_checkout_gets_a_version_that_remote_modules_allow(project, switch, tmp_path):
    remote = tmp_path / "remote"
    remote.mkdir()
    pin = {"required_providers": {"os": {"source": GO.upper(), "version": "~> 1.30.0"}}}
    (remote / "versions.tf.json").write_text(json.dumps({"terraform": pin}))
    project.write(block("module", "far", source=f"file://{remote}"), name="child/main.tf")
    assert "`child.far` is not downloaded" in switch(code=1)
    (project.dir / ".terraform").mkdir()  # so that the harness runs no `init` first
    project.run("get")
    before = contents(project.dir)

    assert "1.30.0" in switch()
    project.run("init")
    assert not runs_go(project)
    assert "init" in switch("--undo")
    assert contents(project.dir) == before


@pytest.mark.cli("tofu")
def test_what_would_defeat_a_switch_is_named_and_nothing_changes(project, switch, tmp_path):
    before, settings = contents(project.dir), project.home / ".tofurc"
    settings.write_text('plugin_cache_dir = "/cache"')
    assert f"{settings} sets `plugin_cache_dir`" in switch(code=1)
    settings.write_text("provider_installation {\n  direct {}\n}\n")
    advice = switch(code=1)
    assert contents(project.dir) == before

    mirror = advice[advice.index("filesystem_mirror") : advice.index("}") + 1]
    settings.write_text(f"provider_installation {{\n{mirror}\n}}\n")
    switch()
    project.run("init")
    assert not runs_go(project)
    switch("--undo")

    project.write(requiring(">= 3.0"), name="child/other_override.tf")
    project.write(requiring("< 2.0"), name="versions.tf")
    assert "other_override.tf" in switch(code=1)

    (project.dir / "child/other_override.tf").unlink()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (project.dir / "terraform.d").symlink_to(elsewhere)
    assert "leads out of the project's folder" in switch(code=1)
    assert contents(elsewhere) == {}
