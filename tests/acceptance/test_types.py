"""The `types` command, as a shell meets it. src/cli/types.rs tests what it says."""

import json
import os
import subprocess


def types(binary, *arguments, stdout=subprocess.PIPE):
    command = [binary, "types", *arguments]
    return subprocess.run(
        command, env={}, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False
    )


def test_a_type_is_described_without_any_settings(binary):
    run = types(binary, "neutron/subnet")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines()[:4] == [
        "network/subnet: resource, verified",
        "A range of addresses on a network.",
        "Typed name: polystack_network_subnet",
        "Import id: network/subnet/ID_OR_NAME",
    ]
    rows = [line.split()[:3] for line in run.stdout.splitlines()]
    assert ["cidr", "string", "create-only"] in rows


def test_the_whole_catalogue_is_one_json_document(binary):
    found = {type_["type"]: type_ for type_ in json.loads(types(binary, "--json").stdout)}
    pools = found["network/subnet"]["attributes"]["allocation_pools"]
    assert (pools["type"], pools["fields"]["start"]["required"]) == ("set(object)", True)
    attributes = [a for type_ in found.values() for a in type_["attributes"].values()]
    assert all(a["description"] for a in attributes if a["argument"])


def test_a_slip_fails_with_a_suggestion(binary):
    run = types(binary, "netwrok")
    assert (run.returncode, run.stdout) == (1, "")
    assert 'Did you mean "network"?' in run.stderr


def test_a_closed_pipe_is_no_error(binary):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        run = types(binary, "dns", stdout=pipe)
    assert (run.returncode, run.stderr) == (0, "")
