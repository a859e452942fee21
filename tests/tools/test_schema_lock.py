import pytest

from tools.catalog import lock

OLD = """
resource polystack_thing
  (version) 0
  name string optional computed
  rule object optional
  rule.port number optional
  size number optional needed
  status string computed

data polystack_other
  id string computed
"""
CHANGELOG = "# Changelog\n\n## 2.0.0\n\n### Things\n\n{}\n\n## 1.0.0\n\n{}\n"


def problems(before, after, newest="", older=""):
    assert before in OLD
    new = lock.parse(OLD.replace(before, after))
    return list(lock.problems(lock.parse(OLD), new, CHANGELOG.format(newest, older)))


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("  status string computed\n", "", "`status` is gone"),
        ("  name ", "  title ", "`name` is gone or renamed"),
        ("  rule.port number optional\n", "", "`rule.port` is gone"),
        ("  rule object optional\n  rule.port number optional\n", "", "`rule` is gone"),
        ("data polystack_other\n  id string computed\n", "", "polystack_other is gone"),
        ("  id string", "  id number", "`id` was string and is number"),
        ("name string optional", "name string optional needed", "`name` is now required"),
        ("rule object optional", "rule object required", "`rule` is now required"),
        ("  size", "  rule.zone string required\n  size", "`rule.zone` is new and required"),
        ("name string optional", "name string optional replaces", "`name` now replaces"),
        ("name string optional", "name string", "`name` can no longer be set"),
        ("optional computed", "optional", "`name` is no longer read"),
        ("status string", "status string sensitive", "`status` is now sensitive"),
    ],
)
def test_a_break_fails_until_the_newest_release_names_it(before, after, problem):
    (found,) = problems(before, after)
    assert problem in found
    path = found.split("`")[1] if "`" in found else "id"
    entry = f"- On `polystack_thing` and `polystack_oth*`,\n  `{path}` has changed."
    assert problems(before, after, newest=entry) == []
    assert problems(before, after, older=entry) == [found]
    assert problems(before, after, newest=f"- `polystack_third` has `{path}` and `*`.") == [found]


def test_naming_the_type_does_not_excuse_every_attribute():
    assert problems("  name ", "  title ", "- `polystack_thing` has `size`.\n- So has `name`.")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  size", "  zone string optional replaces\n  size"),
        ("  size", "  set object optional\n  set.key string required\n  size"),
        ("data ", "resource polystack_new\n  (version) 0\n  name string required\ndata "),
        ("optional needed", "optional"),
        ("optional needed", "required"),
        ("status string", "status string optional replaces"),
    ],
)
def test_what_keeps_configurations_working_passes(before, after):
    assert problems(before, after) == []


def test_another_type_in_state_needs_a_higher_version_whatever_the_changelog_says():
    entry = "- `polystack_thing`: `name` is a number."
    (found,) = problems("name string", "name number", entry)
    assert "Raise the schema version" in found
    assert problems("0\n  name string", "1\n  name number", entry) == []


def test_the_lock_has_each_kind_of_promise():
    text = lock.PATH.read_text()
    served = lock.parse(text)
    assert lock.render(served) == text
    subnet = served["resource polystack_network_subnet"]
    assert {"needed", "replaces"} <= subnet["network_id"].flags
    assert "replaces" not in subnet["name"].flags
    assert "replaces" in served["resource polystack_cce_node_pool"]["availability_zone"].flags
    kinds = "action data ephemeral function identity list provider resource"
    assert sorted({schema.split()[0] for schema in served}) == kinds.split()
