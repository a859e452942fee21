"""Puts the results into docs/performance.md."""

from benches.chart import chart
from benches.figures import Results
from benches.tables import comparison, profile
from tools.mirror import ROOT

PAGE = ROOT / "docs/performance.md"


def publish(results: Results) -> None:
    text = PAGE.read_text()
    for name, table in (("comparison", comparison(results)), ("profile", profile(results))):
        opening, closing = f"<!-- {name} -->\n", f"<!-- /{name} -->"
        before, rest = text.split(opening)
        text = f"{before}{opening}\n{table}\n{rest[rest.index(closing) :]}"
    PAGE.write_text(text)
    PAGE.with_suffix(".svg").write_text(chart(results))
