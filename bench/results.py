"""One row of the comparison, and the table and chart of them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log10
from xml.sax.saxutils import escape

WIDTH, LABELS, ROW, TOP = 760, 340, 22, 44
LEAST, MOST = 0.25, 400
TICKS = (0.3, 1, 3, 10, 30, 100, 300)
AHEAD, BEHIND, INK, RULE = "#1f6feb", "#c2410c", "#24292f", "#d0d7de"


@dataclass(frozen=True)
class Result:
    work: str
    ours_ms: float
    rival: str
    """A program, or the name of a yardstick such as a limit."""
    theirs_ms: float | None
    """None if the program is missing."""
    bar: float | None = None
    """How many times faster Gridwit must be."""
    note: str = ""

    @property
    def lead(self) -> float | None:
        return self.theirs_ms and self.theirs_ms / self.ours_ms

    @property
    def verdict(self) -> str:
        if self.lead is None or self.bar is None:
            return ""
        return f"{self.bar:.2g}, {'met' if self.lead >= self.bar else '**missed**'}"


def spelt(ms: float) -> str:
    amount, unit = (1000 * ms, "µs") if ms < 1 else (ms, "ms") if ms < 1000 else (ms / 1000, "s")
    return f"{amount:.{1 if amount < 100 else 0}f} {unit}"


def times(lead: float) -> str:
    return f"{lead:.{2 if lead < 3 else 1 if lead < 30 else 0}f}"


HEADING = "| Work | Gridwit | Beside | Its time | Times faster | Bar | Notes |\n" + (
    "|---|--:|---|--:|--:|---|---|"
)


def line_of(result: Result) -> str:
    theirs = spelt(result.theirs_ms) if result.theirs_ms else "missing"
    lead = times(result.lead) if result.lead else ""
    cells = (result.work, spelt(result.ours_ms), result.rival, theirs, lead, result.verdict)
    return f"| {' | '.join(cells)} | {result.note} |"


def across(lead: float) -> float:
    share = log10(min(max(lead, LEAST), MOST) / LEAST) / log10(MOST / LEAST)
    return round(LABELS + share * (WIDTH - LABELS - 40), 1)


def chart_of(results: Sequence[Result]) -> str:
    """An SVG with a bar for each lead, on a logarithmic scale."""
    leads = [(f"{each.work} · {each.rival}", each.lead) for each in results if each.lead]
    height = TOP + ROW * len(leads) + 10

    def text(x: float, y: float, words: str, anchor: str) -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'

    shapes = [text(across(1), 16, "Gridwit's lead: how many times faster it is", "start")]
    for tick in TICKS:
        colour = INK if tick == 1 else RULE
        shapes.append(f'<path d="M{across(tick)} {TOP - 4}V{height - 8}" stroke="{colour}"/>')
        shapes.append(text(across(tick), TOP - 9, f"{tick:g}", "middle"))
    for row, (label, lead) in enumerate(leads):
        y, (left, right) = TOP + ROW * row, sorted([across(1), across(lead)])
        box = f'x="{left}" y="{y + 3}" width="{right - left:.1f}" height="{ROW - 7}"'
        shapes.append(f'<rect {box} fill="{AHEAD if lead >= 1 else BEHIND}"/>')
        shapes.append(text(LABELS - 6, y + 15, label, "end"))
        shapes.append(text(right + 5, y + 15, times(lead), "start"))
    style = f'font-family="sans-serif" font-size="12" fill="{INK}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" {style}>\n'
        f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )
