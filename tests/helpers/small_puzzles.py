"""Seeded random puzzles with none, one or many solutions, small enough for brute force."""

from collections import Counter
from functools import cache
from random import Random

from gridwit.genres import genre_named
from helpers import brute_force
from helpers.brute_force import facing, in_rows, loops, turns_of, water_between

GENRES = ("slitherlink", "bridges", "net", "nonogram")
SIZES = [(1, 2), (4, 1), (1, 5), (2, 2), (2, 3), (5, 2), (3, 3), (3, 3), (4, 3), (3, 4)]


def spanning_links(random, links, may_build=lambda link, built: True):
    """As much of a random spanning tree as `may_build` allows."""
    groups, built = {}, []
    for link in random.sample(links, len(links)):
        one, other = (groups.setdefault(node, {node}) for node in link[:2])
        if one is not other and may_build(link, built):
            groups |= dict.fromkeys(one | other, one | other)
            built.append(link)
    return built


def slitherlink(random):
    width, height = random.choice(SIZES)
    clues = random.choice(list(loops(width, height).values())).replace("/", "")
    kept = random.random()
    cells = [clue if random.random() < kept else "." for clue in clues]
    if random.random() < 0.3:
        cells[random.randrange(len(cells))] = random.choice("01234")
    return in_rows(cells, width)


def bridges(random):
    width, height = random.choice([*SIZES, (4, 4), (4, 4), (5, 4), (5, 5)])
    cells = [(x, y) for y in range(height) for x in range(width)]
    islands = random.sample(cells, random.randint(2, min(10, len(cells))))

    def is_clear(pair, built):
        return all(water_between(*pair).isdisjoint(water_between(*other)) for other in built)

    built = spanning_links(random, facing(islands), is_clear)
    for pair in facing(islands):
        if pair not in built and random.random() < 0.4 and is_clear(pair, built):
            built.append(pair)
    clues = Counter(at for pair in built for at in pair * random.choice((1, 1, 2)))
    if not clues or random.random() < 0.25:
        clues |= {at: random.randint(1, 4) for at in random.sample(islands, 2)}
    return in_rows([str(clues[at] or ".") for at in cells], width)


def net(random):
    width, height = random.choice([*SIZES, (4, 4)])
    wraps, sides = random.random() < 0.6, []
    for tile in range(width * height):
        y, x = divmod(tile, width)
        if wraps or x + 1 < width:
            sides.append((tile, y * width + (x + 1) % width, 1, 4, "v"))
        if wraps or y + 1 < height:
            sides.append((tile, (y + 1) % height * width + x, 8, 2, "h"))
    tree, walled = spanning_links(random, sides), random.choice((0, 0, 0.3))
    shapes, walls = [0] * (width * height), [""] * (width * height)
    for side in sides:
        one, other, arm, back, wall = side
        if side in tree:
            shapes[one] |= arm
            shapes[other] |= back
        elif random.random() < walled:
            walls[one] += wall
    if random.random() < 0.25:
        one, other = random.sample(range(len(shapes)), 2)
        shapes[one], shapes[other] = shapes[other], shapes[one]
    turned = [random.choice(sorted(turns_of(shape))) for shape in shapes]
    tiles = "".join(f"{shape:x}{wall}" for shape, wall in zip(turned, walls, strict=True))
    return f"{width}x{height}{'w' * wraps}:{tiles}"


def nonogram(random):
    width, height = random.choice(SIZES)
    rows, columns = brute_force.clues_of(random.choices(".x", k=width * height), width)
    if random.random() < 0.25:
        random.shuffle(rows)
    return f"{'/'.join(rows)}:{'/'.join(columns)}"


@cache
def small_puzzles(genre, count):
    """Boards, each with the spellings of all its solutions."""
    random = Random(genre)
    make = {"slitherlink": slitherlink, "bridges": bridges, "net": net, "nonogram": nonogram}[genre]
    texts = [make(random) for _ in range(count)]
    return [(genre_named(genre).board(t), brute_force.solutions_of(genre, t)) for t in texts]
