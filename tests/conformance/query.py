"""`terraform query` finds each typed object, and its generated configuration only imports."""

from collections.abc import Iterator

from tests.conformance.cases import Case
from tests.conformance.stack import Stack, provider
from tests.harness import block
from tools.catalog import arguments
from tools.catalog.model import operations, parameters


def check(stack: Stack) -> None:
    scratch = stack.scratch
    cases = [case for case in stack.subjects if case.is_typed and _can_be_listed(case)]
    if scratch.cli != "terraform" or not cases:
        return
    scratch.write()
    queries = scratch.write(*(_list_block(stack, case) for case in cases), name="main.tfquery.hcl")
    run = scratch.run("query", "-json", "-generate-config-out=generated.tf", check=False)
    if stack.check("generating configuration", run):
        found = [item for event in run.events if (item := event.get("list_resource_found"))]
        listed = [item["address"].rpartition(".")[2] for item in found]

        def is_found_once(case: Case) -> Iterator[str]:
            if (count := listed.count(case.label)) != 1:
                yield f"{count} objects are listed"

        stack.report("query", cases, is_found_once)
        plan = scratch.plan(check=False)
        if stack.check("generated configuration", plan):
            stack.faults += [
                f"query: {address}: planned {action}: {plan.change(address)}"
                for address, action in plan.actions.items()
                if action != "import"
            ]
    queries.unlink()
    (scratch.dir / "generated.tf").unlink(missing_ok=True)


def _can_be_listed(case: Case) -> bool:
    return "list" in operations(case.entry) and case.entry.get("form") != "singleton"


def _list_block(stack: Stack, case: Case) -> str:
    entry, known = case.entry, stack.known(case)
    attributes = entry["attributes"]

    def given(names: list[str]) -> dict[str, object]:
        values = {name: known[name] for name in names if name in attributes and known.get(name)}
        return arguments.arguments(entry, values, {})

    parents = parameters(entry.get("list", {}).get("path", entry.get("path", "")))
    required = [name for name in parents if "defaults_to" not in attributes.get(name, {})]
    keys = [*entry.get("keys", parameters(entry.get("path", "")))]
    for variant in entry.get("variants", []):
        keys += [*parameters(variant["path"]), *variant.get("when", ())]
    wanted = given(keys) | ({} if "form" in entry else {"id": known["id"]})
    config = block("config", **given(required), filter=wanted)
    outer = block("list", case.resource_type, case.label, provider=provider(case))
    return outer.removesuffix("}\n") + config + "}\n"
