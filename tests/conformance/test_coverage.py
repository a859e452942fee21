from tests.conformance import coverage


def test_what_no_case_does_is_explained():
    gaps = [
        f"{kind}: {gap}" for kind, covered in coverage.by_type().items() for gap in covered.gaps()
    ]
    assert not gaps, "\n".join(gaps)


def test_the_readme_has_the_figures_of_the_suite():
    written = coverage.FIGURES.findall(coverage.README.read_text())
    assert written == [coverage.figures()], "run `python -m tests.conformance.coverage`"
