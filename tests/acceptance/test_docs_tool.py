"""The checks behind `python -m tools.docs --check` can fail."""

from pathlib import Path

from tools.docs.__main__ import stale
from tools.docs.examples import Cli, problems_in_examples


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
    }
    write(tmp_path / "given", examples)
    (tmp_path / "scratch").mkdir()
    untidy, wrong = problems_in_examples(Cli(binary, tmp_path / "scratch"), tmp_path / "given")
    assert untidy == "examples/untidy/main.tf is not formatted"
    assert wrong.startswith("examples/wrong: ") and "cluster" in wrong
