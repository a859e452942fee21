"""Random edits, ignored keys, unknowns and outside changes, as a member, judged by openstacksdk.

POLYSTACK_EDITS sets how many edits each CLI makes, and POLYSTACK_SEED picks others.
"""

import os
import random

import pytest

from tests.acceptance.random_edits.model import Model
from tests.acceptance.random_edits.subjects import subjects
from tests.harness import block

EDITS = int(os.environ.get("POLYSTACK_EDITS", "110"))
SEED = os.environ.get("POLYSTACK_SEED", "1")
EDITS_PER_OBJECT = 5
# A long run has several objects of each type, since starting the CLI costs more than an edit.
COPIES = min(1 + EDITS // 500, 5)


def comparable(values):
    """The services have several ways to show that there is no text."""
    return {
        name: sorted(value) if name == "tags" else None if value == "" else value
        for name, value in values.items()
    }


@pytest.mark.timeout(900 + 2 * EDITS)
def test_apply_writes_what_was_planned_and_nothing_else(tf, form, project):
    chance, sdk = random.Random(f"{SEED} {tf.cli}"), project.sdk
    types = subjects(sdk.image.find_image("lab-ubuntu").id)
    models = [Model(each, copy, form, chance) for each in types for copy in range(COPIES)]
    tf.provider(**project.settings)
    pool = {"name": "pool", "prefixes": ["10.32.0.0/16"], "default_prefix_length": 24}

    def write(edition):
        form.write(
            form.resource("base", "network/network", {}),
            form.resource("pool", "network/subnet_pool", pool),
            block("resource", "terraform_data", "later", triggers_replace=edition),
            *(each.hcl() for each in models),
        )

    write("first")
    tf.apply()
    state = tf.state()
    ids = {each: state[form.at(each.label)]["id"] for each in models}
    for each in models:
        each.expected = each.read(sdk, ids[each])

    per_round = EDITS_PER_OBJECT * len(models)
    for done in range(0, EDITS, per_round):
        for each in models:
            if chance.random() < 0.4:
                each.change_outside(sdk, ids[each])
            for _ in range(EDITS_PER_OBJECT):
                each.edit()
        write(done)
        run = tf.apply()
        actions = {at: action for at, action in run.actions.items() if "polystack" in at}
        assert set(actions.values()) == {"update"}, actions
        assert [warning for warning in run.warnings if "stay" not in warning.text] == []
        for each in models:
            before, module = dict(each.expected), each.hcl()
            each.expect_apply()
            live = each.read(sdk, ids[each])
            assert comparable(live) == comparable(each.expected), f"{module}\nIt was {before}"
        tf.assert_empty_plan()
        print(f"{tf.cli}: {done + per_round} edits; the last apply made {len(actions)} updates")
