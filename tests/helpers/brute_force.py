"""Every solution of a small puzzle, straight from the rules. It imports nothing from Gridwit."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product


def is_connected(nodes, links):
    reached = set(list(nodes)[:1])
    while more := {b for link in links for a, b in (link, link[::-1]) if a in reached} - reached:
        reached |= more
    return reached == set(nodes)


def sides_of(x, y):
    a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
    return {(a, b), (a, c), (b, d), (c, d)}


@cache
def loops(width, height):
    """Each loop's spelling, with the clue that it gives every cell."""
    cells, found = [(x, y) for y in range(height) for x in range(width)], {}
    for signs in product(".x", repeat=len(cells)):
        lines = set()
        for cell, sign in zip(cells, signs, strict=True):
            lines ^= sides_of(*cell) if sign == "x" else set()
        dots = Counter(dot for line in lines for dot in line)
        if set(dots.values()) == {2} and is_connected(dots, lines):
            clues = [str(len(lines & sides_of(*cell))) for cell in cells]
            found[in_rows(signs, width)] = in_rows(clues, width)
    return found


def in_rows(cells, width):
    return "/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


def slitherlink(text):
    rows, fits = text.split("/"), re.compile(text).fullmatch
    return {loop for loop, clues in loops(len(rows[0]), len(rows)).items() if fits(clues)}


def water_between(one, other):
    return set(product(range(one[0], other[0] + 1), range(one[1], other[1] + 1))) - {one, other}


def facing(islands):
    return [
        (one, other)
        for one, other in combinations(sorted(islands), 2)
        if (one[0] == other[0] or one[1] == other[1])
        and water_between(one, other).isdisjoint(islands)
    ]


def bridges(text):
    lacking = {
        (x, y): int(sign)
        for y, row in enumerate(text.split("/"))
        for x, sign in enumerate(row)
        if sign != "."
    }

    def extend(pairs, lacking, built, taken):
        if any(n and not any(at in pair for pair in pairs) for at, n in lacking.items()):
            return
        if not pairs:
            if is_connected(lacking, built):
                yield " ".join(",".join(map(str, (*a, *b, n))) for (a, b), n in built.items())
            return
        (one, other), *rest = pairs
        yield from extend(rest, lacking, built, taken)
        water = water_between(one, other)
        for n in (1, 2):
            if n <= min(lacking[one], lacking[other]) and not water & taken:
                left = lacking | {one: lacking[one] - n, other: lacking[other] - n}
                yield from extend(rest, left, built | {(one, other): n}, taken | water)

    return set(extend(facing(lacking), lacking, {}, set()))


def turns_of(shape):
    return {(shape * 17 >> quarters) & 15 for quarters in range(4)}


def net(text):
    head, description = text.split(":")
    width, height = map(int, head.rstrip("w").split("x"))
    words = re.findall("[1-9a-f][vh]*", description)
    sides = []  # Each is (tile, arm, the next tile, its arm, whether they may join).
    for tile, word in enumerate(words):
        y, x = divmod(tile, width)
        right, below = y * width + (x + 1) % width, (y + 1) % height * width + x
        sides.append((tile, 1, right, 4, "v" not in word and ("w" in head or x + 1 < width)))
        sides.append((tile, 8, below, 2, "h" not in word and ("w" in head or y + 1 < height)))

    def fits(shapes):
        return all(
            bool(shapes[a] & arm) == bool(shapes[b] & back) <= is_free
            for a, arm, b, back, is_free in sides
            if max(a, b) == len(shapes) - 1
        )

    def is_tree(shapes):
        links = [(a, b) for a, arm, b, _, _ in sides if shapes[a] & arm]
        return len(links) == len(shapes) - 1 and is_connected(range(len(shapes)), links)

    layouts = [()]
    for word in words:
        longer = [(*shapes, turn) for shapes in layouts for turn in turns_of(int(word[0], 16))]
        layouts = list(filter(fits, longer))
    return {"".join(f"{shape:x}" for shape in shapes) for shapes in layouts if is_tree(shapes)}


def clues_of(cells, width):
    rows = in_rows(cells, width).split("/")
    return [
        [".".join(str(len(run)) for run in re.findall("x+", line)) or "0" for line in side]
        for side in (rows, map("".join, zip(*rows, strict=True)))
    ]


@cache
def pictures(width, height):
    found = {}
    for cells in product(".x", repeat=width * height):
        text = ":".join(map("/".join, clues_of(cells, width)))
        found.setdefault(text, set()).add(in_rows(cells, width))
    return found


def nonogram(text):
    height, width = (side.count("/") + 1 for side in text.split(":"))
    return pictures(width, height).get(text, set())


def solutions_of(genre, text):
    solvers = {"slitherlink": slitherlink, "bridges": bridges, "net": net, "nonogram": nonogram}
    return solvers[genre](text)
