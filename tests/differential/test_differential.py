"""Each file of `cases/` is applied by both providers, edited, swapped over, imported and destroyed.

`-k FILE` picks a file, POLYSTACK_CASES some labels of it, and POLYSTACK_SEED other arguments.
"""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.differential.cases import STEPS, modules
from tests.differential.compare import Comparison, reads
from tests.differential.masks import Mask
from tests.differential.sides import GO, OURS, Side
from tests.harness.proxy import FaultProxy

MODULES = modules()


def files(has_oracle):
    long = (pytest.mark.slow, pytest.mark.either_cli)
    return [
        pytest.param(module, id=name, marks=() if module.is_quick else long)
        for name, module in MODULES.items()
        if module.has_oracle == has_oracle
    ]


@pytest.fixture
def side(module, lab, workspaces):
    with contextlib.ExitStack() as stack:

        def make(source):
            account = stack.enter_context(lab.project(module.role))
            proxy = stack.enter_context(FaultProxy(lab.auth_url))
            return Side(source, module, account, proxy, workspaces)

        yield make


@pytest.fixture
def compare(module, schemas):
    return Comparison(module, schemas)


@contextlib.contextmanager
def reporting(compare):
    """A command that fails does not hide what was found before it."""
    try:
        yield
    finally:
        print("\n".join(compare.found))
    if compare.found:
        pytest.fail("the providers differ; the output says where", pytrace=False)


def statuses(side, look, mask):
    """Ask again for all that the Go provider read."""
    token = {"X-Auth-Token": side.account.sdk.auth_token}
    http = side.account.sdk.session.session
    urls = {
        mask(f"{each.service} {each.request.target}"): side.proxy.url(each.service)
        + each.request.target
        for each in reads(look)
    }
    return {name: http.get(url, headers=token).status_code for name, url in urls.items()}


@pytest.mark.parametrize("module", files(has_oracle=True))
def test_both_providers_do_the_same(module, compare, side):
    sides = go, ours = side(GO), side(OURS)

    def on_both(method, *args):
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda each: method(each, *args), sides))

    with reporting(compare):
        for step in STEPS:
            compare.actions(f"plan of the {step}", *on_both(Side.apply, step))
            go_mask, our_mask = Mask(go), Mask(ours)

            go_look, our_look = on_both(Side.look)
            compare.empty(f"second plan after the {step}", our_look)
            states = go_mask(go_look.values), our_mask(our_look.values)
            compare.states(f"state after the {step}", *states)

            forth, back = on_both(Side.look_swapped)
            compare.empty(f"forth to polystack after the {step}", forth)
            compare.states(f"forth to polystack after the {step}", go_look.values, forth.values)
            count = len(compare.found)
            compare.actions(f"back to Go after the {step}", go_look.actions, back.actions)
            compare.show_plan(back, count)
            compare.objects(f"cloud after the {step}", (go_look, go_mask), (back, our_mask))

        go_import, our_import = on_both(Side.look_imported)
        count = len(compare.found)
        # An import that plans less than Go's is no fault.
        planned = {at: action for at, action in our_import.actions.items() if action != "import"}
        compare.actions("import", {at: go_import.actions.get(at) for at in planned}, planned)
        compare.show_plan(our_import, count)
        compare.states("import", go_mask(go_import.values), our_mask(our_import.values))

        on_both(Side.destroy, True)
        compare.leftovers(statuses(go, go_look, go_mask), statuses(ours, back, our_mask))


@pytest.mark.parametrize("module", files(has_oracle=False))
def test_what_release_1_31_cannot_run_converges(module, compare, side):
    ours = side(OURS)
    with reporting(compare):
        for step in STEPS:
            planned = ours.apply(step)
            if step == "edit":
                kept = {at: action for at, action in planned.items() if action == "update"}
                compare.actions("plan of the edit", kept, planned)
            look = ours.look()
            compare.empty(f"second plan after the {step}", look)
            compare.configured(step, ours, look.values)

        imported, count = ours.look_imported(), len(compare.found)
        planned = {at: action for at, action in imported.actions.items() if action != "import"}
        compare.actions("import", {}, planned)
        compare.show_plan(imported, count)
        ours.destroy(is_swapped=False)
