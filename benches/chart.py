"""The times as an SVG bar chart."""

from xml.sax.saxutils import escape

from benches.figures import Results
from benches.providers import Go, Polystack
from benches.tables import duration

WIDTH, LEFT, LONGEST_BAR = 780, 260, 380
TOP, ROW, BAR = 72, 50, 17
GREY, BLUE, INK = "#a3a9b1", "#1668c1", "#1f2328"


def chart(results: Results) -> str:
    rows = [
        (title, pair.go, pair.ours) for title, pair in results.items() if pair.go and pair.go.times
    ]
    height = TOP + ROW * len(rows)
    parts = [
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        _text(16, 26, "Time for the same work. Shorter is better; each pair has its own scale."),
        _bar(LEFT, 40, BAR, GREY, Go.label),
        _bar(LEFT + 110, 40, BAR, BLUE, Polystack.label),
    ]
    for number, (title, theirs, own) in enumerate(rows):
        top = TOP + ROW * number
        go, ours = theirs.seconds, own.seconds
        scale = LONGEST_BAR / max(go, ours)
        parts += [
            _text(LEFT - 12, top + BAR + 6, title, anchor="end"),
            _bar(LEFT, top, go * scale, GREY, duration(go)),
            _bar(LEFT, top + BAR + 2, ours * scale, BLUE, f"{duration(ours)} ({go / ours:.1f}x)"),
        ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def _bar(left: float, top: float, length: float, colour: str, label: str) -> str:
    bar = f'<rect x="{left}" y="{top}" width="{length:.1f}" height="{BAR}" fill="{colour}"/>'
    return bar + _text(left + length + 6, top + BAR - 4, label)


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" fill="{INK}">{escape(words)}</text>'
