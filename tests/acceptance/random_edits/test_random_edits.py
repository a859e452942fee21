"""Random edits, ignored keys, unknowns and outside changes, as a member, judged by openstacksdk.

POLYSTACK_EDITS sets how many edits each CLI makes, and POLYSTACK_SEED picks others.
"""

import os
import random

import pytest

from tests.acceptance.random_edits.subjects import subjects
from tests.harness import Raw, at, block, generic, ignoring, unique

EDITS = int(os.environ.get("POLYSTACK_EDITS", "110"))
SEED = os.environ.get("POLYSTACK_SEED", "1")
EDITS_PER_OBJECT = 5
# A long run has several objects of each type, since starting the CLI costs more than an edit.
COPIES = min(1 + EDITS // 500, 5)


class Object:
    """One resource, and what its object must hold."""

    def __init__(self, subject, copy, chance):
        self.subject, self.chance = subject, chance
        self.label = f"{subject.type.replace('/', '_')}_{copy}"
        self.fixed = subject.fixed(unique())
        self.configured = {name: values(chance) for name, values in subject.edited.items()}
        self.ignored = set()
        self.unknown = set()
        self.applied = dict(self.configured)
        self.expected = {}

    def edit(self):
        name, draw = self.chance.choice(list(self.subject.edited)), self.chance.random()
        if draw < 0.1:
            self.configured.pop(name, None)
        elif draw < 0.2 and name in self.subject.cleared:
            self.configured[name] = None
        elif draw < 0.35:
            self.ignored ^= {name}
        else:
            self.configured[name] = self.subject.edited[name](self.chance)
            if draw > 0.9:
                self.unknown.add(name)

    def change_outside(self, sdk, id_):
        name = self.chance.choice(list(self.subject.edited))
        value = self.subject.edited[name](self.chance)
        if isinstance(value, dict):
            value |= {"theirs": "kept"}
        reply = self.subject.change(sdk, id_, name, value)
        assert getattr(reply, "ok", True), reply.text
        self.expected[name] = self.expected[name] | value if isinstance(value, dict) else value

    def hcl(self):
        later = {
            name: Raw(f"terraform_data.later.output.{self.label}.{name}")
            for name in self.unknown & self.configured.keys()
        }
        resource = generic(self.label, self.subject.type, self.fixed | self.configured | later)
        return ignoring(resource, *sorted(self.ignored))

    def expect_apply(self):
        """The CLIs ignore a change only to a key that both the state and the configuration have."""
        kept = {name: self.applied[name] for name in self.ignored & self.applied.keys()}
        for name, value in self.configured.items():
            if name in kept:
                continue
            if isinstance(value, dict):
                ours = self.applied.get(name, {})
                value = {
                    key: item for key, item in self.expected[name].items() if key not in ours
                } | value
            self.expected[name] = self.subject.cleared[name] if value is None else value
        self.applied = {name: kept.get(name, value) for name, value in self.configured.items()}
        self.unknown = set()

    def read(self, sdk, id_):
        live = self.subject.read(sdk, id_)
        return {name: live[name] for name in self.subject.edited}


def comparable(values):
    return {name: sorted(value) if name == "tags" else value for name, value in values.items()}


@pytest.mark.timeout(900 + 2 * EDITS)
def test_apply_writes_what_was_planned_and_nothing_else(tf, project):
    chance, sdk = random.Random(f"{SEED} {tf.cli}"), project.sdk
    types = subjects(sdk.image.find_image("lab-ubuntu").id)
    objects = [Object(each, copy, chance) for each in types for copy in range(COPIES)]
    tf.provider(**project.settings)
    pool = {"name": "pool", "prefixes": ["10.32.0.0/16"], "default_prefix_length": 24}
    tf.write(
        generic("base", "network/network", {}),
        generic("pool", "network/subnet_pool", pool),
        name="base.tf",
    )

    def write():
        values = {each.label: each.configured for each in objects}
        tf.write(
            block("resource", "terraform_data", "later", input=values),
            *(each.hcl() for each in objects),
        )

    write()
    tf.apply()
    state = tf.state()
    ids = {each: state[at(each.label)]["id"] for each in objects}
    for each in objects:
        each.expected = each.read(sdk, ids[each])

    per_round = EDITS_PER_OBJECT * len(objects)
    for done in range(0, EDITS, per_round):
        for each in objects:
            if chance.random() < 0.4:
                each.change_outside(sdk, ids[each])
            for _ in range(EDITS_PER_OBJECT):
                each.edit()
        write()
        run = tf.apply()
        assert set(run.actions.values()) == {"update"}, run.actions
        assert run.warnings == []
        for each in objects:
            module = each.hcl()
            each.expect_apply()
            assert comparable(each.read(sdk, ids[each])) == comparable(each.expected), module
        tf.assert_empty_plan()
        print(f"{tf.cli}: {done + per_round} edits; the last apply made {len(run.actions)} updates")
