from tests.laws.findings import OBJECT, Check
from tools.catalog import arguments, files


def test_each_exception_names_a_check_and_arguments_of_its_type():
    mistakes = []
    for kind, type_ in files.types().items():
        attributes = type_["attributes"].items()
        known = {OBJECT, *(arguments.argument(name, it) for name, it in attributes)}
        known |= {it["name_argument"] for _, it in attributes if "name_argument" in it}
        for check, reasons in type_.get("law_exceptions", {}).items():
            names = {name.partition(".")[0] for names in reasons.values() for name in names}
            if check not in set(Check) or "typed_name" not in type_ or names - known:
                mistakes.append((kind, check, names - known))
    assert mistakes == []
