"""The examples are valid, and the checks of pages and examples can fail."""

from pathlib import Path

from tools.docs.__main__ import stale
from tools.docs.attributes import attribute_sections
from tools.docs.cli import Cli
from tools.docs.examples import EXAMPLES
from tools.docs.validation import problems_in_examples


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_changed_missing_and_leftover_pages_are_stale(tmp_path):
    on_disk = {
        "index.md": "same",
        "resources/a.md": "old",
        "resources/gone.md": "",
        "guides/g.md": "",
    }
    write(tmp_path, on_disk)
    wanted = {
        Path("index.md"): "same",
        Path("resources/a.md"): "new",
        Path("functions/f.md"): "new",
    }
    found = map(str, stale(wanted, tmp_path))
    assert list(found) == ["functions/f.md", "resources/a.md", "resources/gone.md"]


def test_unformatted_and_invalid_examples_are_named(binary, tmp_path):
    examples = {
        "untidy/main.tf": 'provider "polystack" {\ncloud="a"\n}\n',
        "wrong/main.tf": 'data "polystack_gcp_node_pools" "a" {\n  location = "a"\n}\n',
        "resources/polystack_network_subnet/resource-bare.tf": (
            'resource "polystack_network_subnet" "a" {\n}\n'
        ),
    }
    write(tmp_path / "given", examples)
    (tmp_path / "scratch").mkdir()
    cli = Cli(binary, tmp_path / "scratch")
    untidy, bare, *_, wrong = problems_in_examples(cli, tmp_path / "given")
    assert bare.startswith("network_subnet-resource-bare/") and "network_id" in bare
    assert untidy == "examples/untidy/main.tf is not formatted"
    assert wrong.startswith("examples/wrong: ") and "cluster" in wrong


def test_every_example_is_valid(binary, tmp_path):
    assert list(problems_in_examples(Cli(binary, tmp_path), EXAMPLES)) == []


def test_a_page_lists_parents_then_what_is_required_and_last_what_all_types_have():
    descriptions = {
        "wait": "Waits.",
        "zone": "A zone.",
        "flavor_id": "A size. Required.",
        "flavor_name": "A name, in place of `flavor_id`.",
        "pool_id": "The parent.",
    }
    attributes = {
        name: {"type": "string", "optional": True, "description": text}
        for name, text in descriptions.items()
    }
    _, first, required, second, optional = attribute_sections(
        {"attributes": attributes}, ["pool_id"]
    )
    assert (first, second) == ("### Required", "### Optional")
    assert required.splitlines() == [
        "- `pool_id` (string) The parent.",
        "- `flavor_id` (string) A size.",
        "- Or `flavor_name` (string) A name, in place of `flavor_id`.",
    ]
    assert optional.splitlines() == ["- `zone` (string) A zone.", "- `wait` (string) Waits."]
