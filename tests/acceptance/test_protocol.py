"""The plugin layer through the real CLIs, with tests/fixtures/toy_provider.rs."""

import json
import subprocess

import pytest

from tests.harness import block, eventually
from tools.mirror import ROOT, Mirror

THING = "toy_thing.a"


@pytest.fixture(scope="module")
def toy_mirror(tmp_path_factory):
    command = ["cargo", "build", "--locked", "--example=toy", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    (binary,) = (ROOT / message["executable"] for message in messages if message.get("executable"))
    mirror = Mirror(tmp_path_factory.mktemp("toy"))
    mirror.add(binary, "test/toy")
    return mirror


@pytest.fixture
def toy(tf, toy_mirror):
    tf.env["TF_CLI_CONFIG_FILE"] = str(toy_mirror.config)
    required = block("required_providers", toy={"source": "test/toy"})
    tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")
    return tf


def thing(arguments):
    return f'resource "toy_thing" "a" {{\n{arguments}\n}}'


def test_dynamic_values_keep_their_types_and_digits(toy):
    def configure(name, tags, extra=""):
        body = f"""{{
          exact = [0.1, 1.5, -3, 18446744073709551617, 1e-30], tags = {tags}
          set = toset([2, 1]), map = tomap({{ a = "é" }}), empty = [toset([]), {{}}, []]
          nulls = [null, tostring(null)], later = "pre-${{terraform_data.x.id}}"
        }}"""
        source = 'resource "terraform_data" "x" {}'
        toy.write(source, thing(f'name = "{name}"\nbody = {body}\nsecret = ["s3cret"]\n{extra}'))

    configure("one", '["a"]')
    plan = toy.plan()
    assert plan.change(THING)["after_unknown"]["echo"] == {
        "id": True,
        "body": True,
        "had_secret": True,
    }
    toy.apply(plan.file)
    text = toy.state_file.read_text()
    assert "18446744073709551617" in text and "s3cret" not in text
    stored = toy.instances()[THING]["attributes"]
    assert stored["body"]["type"][1]["set"] == ["set", "number"]
    assert stored["echo"]["value"]["body"]["exact"][:3] == [0.1, 1.5, -3]
    assert stored["echo"]["value"]["had_secret"] is True

    configure("one", 'tolist(["a"])')
    toy.assert_empty_plan()

    configure("one", 'tolist(["a", "b"])')
    plan = toy.plan()
    assert plan.change(THING)["after"]["echo"] == {"id": "one"}
    toy.apply(plan.file)

    configure("two", "[]")
    run = toy.apply()
    assert run.actions[THING] == "replace"
    run.warning("Deleted", '{"made_as":"one"}')
    toy.assert_empty_plan()


def test_a_new_id_survives_a_panic_a_bad_value_and_ctrl_c(toy):
    toy.forbidden.discard("This is a bug in the provider")

    def assert_tainted(name):
        stored = toy.instances()[THING]
        assert (stored["attributes"]["id"], stored["status"]) == (name, "tainted")

    toy.write(thing('name = "p"\nfault = "panic"'))
    toy.expect_error("apply", "Cannot create toy_thing", "panicked: on request")
    assert_tainted("p")

    toy.write(thing('name = "m"\nfault = "misfit"'))
    toy.expect_error("apply", "Cannot store all of the object", "fault")
    assert_tainted("m")

    toy.write(thing('name = "c"\nfault = "hanging"'))
    apply = toy.start("apply")
    eventually((toy.dir / "hanging").exists, "the create to hang")
    apply.interrupt().error("interrupted")
    assert_tainted("c")


@pytest.mark.cli("tofu")
def test_a_failed_update_keeps_the_prior_object_and_large_state_works(toy):
    toy.forbidden.discard("This is a bug in the provider")
    (toy.dir / "large").write_text("x" * 5_000_000)  # gRPC's default limit is 4 MiB
    large = thing('name = "a"\nbody = toset([file("large")])\nfault = var.fault')
    toy.write('variable "fault" { default = null }', large)
    toy.apply()
    before = toy.instances()[THING]
    toy.apply("-var=fault=panic", check=False).error("Cannot update toy_thing")
    assert toy.instances()[THING] == before
    toy.assert_empty_plan()


def test_older_state_is_upgraded_and_newer_state_is_refused(toy):
    def store(version, attributes):
        state = toy.raw_state()
        state["resources"][0]["instances"][0] |= {
            "schema_version": version,
            "attributes": attributes,
        }
        toy.state_file.write_text(json.dumps(state))

    toy.write(thing('name = "a"'))
    toy.apply()
    store(2, {"id": "a"})
    assert "newer" in " ".join(error.text for error in toy.plan(check=False).errors)
    store(0, {"old_id": "a", "dropped": True})
    assert toy.assert_empty_plan().change(THING)["after"]["id"] == "a"


def test_import_and_move_bring_private_state(toy):
    toy.write('resource "terraform_data" "old" { input = "moved" }')
    toy.apply()
    toy.write(
        thing('name = "moved"'),
        "moved {\nfrom = terraform_data.old\nto = toy_thing.a\n}",
        'variable "nothing" {\ntype = map(string)\ndefault = null\n}',
        'resource "toy_thing" "b" { name = "imported" }',
        'resource "toy_thing" "c" {\nname = "typed"\nbody = var.nothing\n}',
        'import {\nto = toy_thing.c\nid = "typed"\n}',
        'import {\nto = toy_thing.b\nid = "imported"\n}',
    )
    # A null must be planned in the configuration's type, which an import cannot know.
    assert toy.apply().actions == {THING: "move", "toy_thing.b": "import", "toy_thing.c": "update"}
    toy.assert_empty_plan()
    run = toy.destroy()
    run.warning('{"made_as":"moved"}')
    run.warning('{"made_as":"imported"}')


@pytest.mark.cli("terraform")
def test_query_lists_objects_that_import_by_identity(toy):
    def query(names, *args):
        settings = f"limit = 2\ninclude_resource = true\nconfig {{ names = {names} }}"
        toy.write(
            f'list "toy_thing" "all" {{\nprovider = toy\n{settings}\n}}', name="q.tfquery.hcl"
        )
        return toy.run("query", "-json", *args, check=False)

    query("[]").error("Cannot list", "no names")
    run = query('["x", "y", "z"]', "-generate-config-out=found.tf")
    found = [event["list_resource_found"] for event in run.events if "list_resource_found" in event]
    assert [item["identity"]["id"] for item in found] == ["x", "y"], str(run)

    (toy.dir / "found.tf").unlink()
    toy.write(thing('name = "x"'), 'import {\nto = toy_thing.a\nidentity = { id = "x" }\n}')
    assert toy.apply().actions == {THING: "import"}
    assert toy.instances()[THING]["identity"] == {"id": "x", "name": "x"}
    toy.assert_empty_plan()
