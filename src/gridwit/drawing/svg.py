"""A page as an SVG that needs no other file."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from gridwit.drawing.ink import MODULE, Box, Disc, Ink, Page, Polygon, Polyline, QrCode, Text
from gridwit.drawing.typeface import Weight, is_plain
from gridwit.model.puzzle import Puzzle


def svg_of(page: Page, title: str, puzzles: Sequence[Puzzle]) -> bytes:
    """It spells out its puzzles too, so that it can be read back."""
    width, height = spelled(page.width), spelled(page.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="Outfit, sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        *(tag("desc", puzzle.text, data_genre=puzzle.genre) for puzzle in puzzles),
        f"<style>{''.join(map(font_face, Weight))}</style>",
        tag("rect", width=width, height=height, fill="#fff"),
        *map(element, page.inks),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def font_face(weight: Weight) -> str:
    source = f"url(data:font/ttf;base64,{b64encode(weight.file.read_bytes()).decode()})"
    return f"@font-face{{font-family:Outfit;font-weight:{weight.value};src:{source}}}"


def element(ink: Ink) -> str:
    match ink:
        case Polyline(points, width, grey, is_round, dash):
            return tag(
                "polygon" if ink.is_closed else "polyline",
                points=" ".join(map(spelled, points)),
                fill="none",
                stroke=colour(grey),
                stroke_width=width,
                stroke_linecap="round" if is_round else None,
                stroke_dasharray=dash or None,
            )
        case Polygon(points, grey):
            return tag("polygon", points=" ".join(map(spelled, points)), fill=colour(grey))
        case Box(left, top, width, height, radius, grey):
            fill = colour(grey)
            return tag("rect", x=left, y=top, width=width, height=height, rx=radius, fill=fill)
        case Disc(x, y, radius, grey):
            return tag("circle", cx=x, cy=y, r=radius, fill=colour(grey))
        case Text(words=words, grey=grey) if not is_plain(words):
            steps = (
                verb + " ".join(f"{spelled(x)} {spelled(y)}" for x, y in points)
                for verb, points in ink.outline
            )
            return tag("path", aria_label=escape(words), d="".join(steps), fill=colour(grey))
        case Text(x, baseline, words, size, weight, grey, anchor):
            return tag(
                "text",
                words,
                x=x,
                y=baseline,
                font_size=size,
                font_weight=weight.value,
                fill=colour(grey),
                text_anchor=anchor,
            )
        case QrCode(left, top):
            return tag(
                "path",
                transform=f"translate({spelled(left)} {spelled(top)}) scale({MODULE})",
                d="".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in ink.runs()),
            )


def tag(name: str, words: str = "", **attributes: str | float | None) -> str:
    pairs = " ".join(
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else spelled(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name} {pairs}>{escape(words)}</{name}>" if words else f"<{name} {pairs}/>"


def spelled(length: float) -> str:
    return f"{round(length, 2):g}"


def colour(grey: float) -> str:
    return "#" + f"{round(grey * 255):02x}" * 3
