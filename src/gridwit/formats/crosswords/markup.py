"""Formatted text. The styles on the list are kept, and whatever else is there stays text."""

import html
import re
from typing import cast, get_args

from gridwit.model.clues import RichText, Span, Style, plain_text

STYLES = {name: name for name in get_args(Style)} | {
    "em": "i",
    "cite": "i",
    "strong": "b",
    "strike": "s",
    "del": "s",
}
BREAKS = ("br", "p", "div")
WRAPPERS = ("span", "font", "a", "small", "big")
"""Their text is kept, and their looks are not."""
TAG = re.compile(
    rf"""<(/?)({"|".join([*STYLES, *BREAKS, *WRAPPERS])})(?:\s+[\w:-]+=[^<>]{{0,500}})?\s*/?>""",
    re.IGNORECASE,
)
ENTITY = re.compile(r"&#?\w{1,10};")
"""Without its semicolon it is text, as in AT&T."""


def rich_text(markup: str) -> RichText:
    spans: list[Span] = []
    styles: set[str] = set()
    closed = {tag.lower() for slash, tag in TAG.findall(markup) if slash}.union(BREAKS)
    # A tag that never closes is what the clue is about.
    markup = TAG.sub(lambda m: m[0] if m[2].lower() in closed else html.escape(m[0]), markup)
    pieces = [*TAG.split(markup.strip()), "", ""]
    for text, slash, tag in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        words = ENTITY.sub(lambda found: html.unescape(found[0]), text)
        words += "\n" * (tag.lower() in BREAKS and bool(spans or words))
        kept = cast(tuple[Style, ...], tuple(sorted(styles)))
        if spans and spans[-1].styles == kept:
            words = spans.pop().text + words
        spans += [Span(words, kept)] if words else []
        if style := STYLES.get(tag.lower()):
            (styles.discard if slash else styles.add)(style)
    return (*spans[:-1], spans[-1]._replace(text=spans[-1].text.rstrip())) if spans else ()


def with_lengths(clue: RichText, lengths: str | None) -> RichText:
    """Adds the lengths of the answer's words, unless the setter has."""
    is_said = re.search(r"\(\d[^()]{0,40}\)$", plain_text(clue))
    return (*clue, Span(f" ({lengths})")) if lengths and not is_said else clue


def markup_of(spans: RichText) -> str:
    return "".join(
        "".join(f"<{style}>" for style in styles)
        + html.escape(text, quote=False).replace("\n", "<br>")
        + "".join(f"</{style}>" for style in reversed(styles))
        for text, styles in spans
    )
