"""Under random faults nothing is duplicated, orphaned or dropped without an error that names it."""

import os
import random
import secrets
from collections import Counter

import pytest

from tests.acceptance.faults.helpers import errors, ids, label_of
from tests.acceptance.faults.kinds import kinds
from tests.harness import Raw, block, faults
from tests.harness.cluster import empty_pool
from tests.harness.forms import Form, GoForm, TypedForm
from tools.mirror import STAND_IN

SEED = int(os.environ.get("POLYSTACK_SEED", "1"))
FAULTED_REQUESTS = int(os.environ.get("POLYSTACK_FAULTS", "1000"))
RATE = 0.75
MOST_APPLIES = max(12, FAULTED_REQUESTS // 80)
WIDE = "-parallelism=100"
# These two hit every request in flight, so each apply gets one of each.
SWEEPING = ("revoked token", "outage")
# An error cannot list what the provider was kept from seeing.
BLINDED = ("Looking for it failed too", "may still appear")


class Estate:
    """The configured objects, and what openstacksdk sees of them."""

    def __init__(self, sdk, security_group, pool, is_stand_in):
        # A resource class needs a name of this form, and every other type takes it.
        self.prefix = f"CUSTOM_{secrets.token_hex(4).upper()}_"
        self.kinds = kinds(sdk, security_group, pool)
        self.forms = (GoForm, GoForm) if is_stand_in else (Form, TypedForm)
        if is_stand_in:
            self.kinds = [kind for kind in self.kinds if kind.type in GoForm.TYPES]
        each = (kind for kind in self.kinds for _ in range(kind.count))
        self.kind_of = {f"{self.prefix}{number}": kind for number, kind in enumerate(each)}

    def edition(self, tf, edition):
        """Return HCL by label. From one edition to the next, a third comes and a third goes.

        The objects take the two forms in turn.
        """
        forms = [form(tf) for form in self.forms]
        return {
            label: kind.hcl(forms[number % 2], label, number, edition)
            for number, (label, kind) in enumerate(self.kind_of.items())
            if (number + edition) % 3
        }

    def in_cloud(self):
        """Return (label, id) pairs."""
        return {
            (item[kind.named_by], getattr(item, kind.id))
            for kind in self.kinds
            for item in kind.listed()
            if (item[kind.named_by] or "").startswith(self.prefix)
        }

    def delete(self, objects):
        for label, id_ in objects:
            self.kind_of[label].delete(id_)


def inputs(edition):
    """What the edited values refer to. The variable's text is unset in every other edition."""
    default = {} if edition % 2 else {"text": f"edition{edition}"}
    type_ = Raw("object({ text = optional(string) })")
    yield block("variable", "edition", type=type_, default=default)
    yield block("resource", "terraform_data", "later", triggers_replace=edition)


def was_felt(exchange):
    """Leave out the faults that may have changed nothing for the client."""
    has_body = exchange.answer is None or bool(exchange.answer.body)
    needs_body = exchange.fault in ("cut off", "not JSON")
    return exchange.fault not in ("paging loop", "stall after") and (has_body or not needs_body)


@pytest.mark.slow
@pytest.mark.cli("tofu")
@pytest.mark.parametrize("is_stand_in", [False, True], ids=["polystack", "openstack"])
def test_nothing_is_lost_under_a_thousand_faults(tf, cloud, proxy, name, undo, is_stand_in):
    # The stand-in's run has a fifth of the objects.
    enough = FAULTED_REQUESTS // 5 if is_stand_in else FAULTED_REQUESTS
    if is_stand_in:
        required = block("required_providers", openstack={"source": STAND_IN})
        tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")
    group = cloud.sdk.network.create_security_group(name=name).id
    undo.callback(cloud.sdk.network.delete_security_group, group)
    subnet = cloud.sdk.network.find_subnet("private-subnet").id
    pool = undo.enter_context(empty_pool(cloud, subnet))
    estate, dice = Estate(cloud.sdk, group, pool, is_stand_in), random.Random(SEED)
    undo.callback(lambda: estate.delete(estate.in_cloud()))
    every = faults.every_fault(stall_seconds=1, outage_seconds=0.5)
    tally, in_doubt = Counter(), set()

    for edition in range(MOST_APPLIES):
        configured = estate.edition(tf, edition)
        tf.write(*configured.values(), *inputs(edition))
        before = set(ids(tf).items())
        tainted = {label_of(key) for key, record in tf.instances().items() if record.get("status")}
        proxy.clear()
        proxy.inject_randomly(SEED + edition, RATE, [f for f in every if f.name not in SWEEPING])
        for fault in (f for f in every if f.name in SWEEPING):
            proxy.inject(fault, nth=dice.randrange(20, 300))
        run = tf.apply(WIDE, check=False)
        proxy.calm()

        said, state, found = errors(run), set(ids(tf).items()), estate.in_cloud()
        assert before & found <= state, f"dropped from state\n{run}"
        # A delete that ended in an error may have been carried out.
        doomed = {item for item in before if item[0] not in configured or item[0] in tainted}
        in_doubt |= {item for item in doomed if item[0] in said}
        assert before - doomed - in_doubt <= found, f"deleted or replaced for no reason\n{run}"
        assert state - in_doubt <= found, f"in state, but not in the cloud\n{run}"
        for label, id_ in found - state:
            text = said.get(label, "")
            is_named = id_ in text or any(words in text for words in BLINDED)
            assert "may exist" in text and is_named, f"orphan {label} {id_}\n{run}"
        estate.delete(found - state)

        lost = [
            item for item in proxy.seen("^POST") if item.fault and item.answer and was_felt(item)
        ]
        bodies = b"".join(item.request.body for item in lost)
        tally["recovered"] += sum(f'"{label}"'.encode() in bodies for label, _ in state - before)
        tally["faulted"] += sum(map(was_felt, proxy.faulted))
        tally.update(
            applies=1, errors=len(said), orphans=len(found - state), deleted=len(before - found)
        )
        print(f"seed {SEED}: {dict(tally)}", flush=True)
        if tally["faulted"] >= enough and tally["deleted"]:
            break

    assert tally["faulted"] >= enough and tally["recovered"] and tally["deleted"]
    tf.apply(WIDE)
    assert ids(tf).keys() == configured.keys()
    assert set(ids(tf).items()) == estate.in_cloud()
    tf.assert_empty_plan(WIDE)
    tf.destroy(WIDE)
    assert estate.in_cloud() == set()
