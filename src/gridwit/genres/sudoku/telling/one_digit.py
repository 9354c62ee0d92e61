"""The patterns that follow one digit across the grid."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, none_that_sees
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Reason
from gridwit.model.telling import first_short
from gridwit.model.wording import NUMBERS


def tell_fish(board: SudokuBoard, deduction: Deduction) -> Reason:
    digit, *groups = deduction.notes
    facts, size = Facts(board, deduction, digit), len(groups) // 2
    bases, covers, canvas = groups[:size], sorted(groups[size:]), facts.canvas
    covered = {cell for group in covers for cell in facts.groups[group]}
    places = [cell for group in bases for cell in facts.places(group, digit)]
    fins = [cell for cell in places if cell not in covered]
    for group in bases:
        facts.need_confined(group, digit, [*covered, *fins])
        canvas.region(Tone.FIRST, facts.groups[group])
    canvas.mark(places, digit)
    named = facts.named(bases)
    facts.frame(f"{named} need {NUMBERS[size]} {digit}s, one each.")
    for group in covers:
        canvas.rim(Tone.SECOND, facts.groups[group])
    canvas.mark(fins, digit, Tone.THIRD)
    crossing, rest = facts.named(covers), f"the rest of those has no {digit}"
    if not fins:
        argument = f"those {digit}s all lie in {crossing}, and use those up, so"
        return facts.striking(argument, rest, places)
    fin = f"the fin{'s' * (len(fins) > 1)} at {facts.names(fins)}"
    facts.frame(f"but for {fin}, all their places lie in {crossing}.")
    canvas.sight_lines([([cell], digit) for cell in fins], facts.losses)
    return facts.striking(
        f"either a fin is {digit}, or the {digit}s of {crossing} are used up. Either way,",
        "what sees the fins there has none",
        places,
    )


def tell_two_lines(board: SudokuBoard, deduction: Deduction) -> Reason:
    digit, line, foot, tip, other, other_foot, other_tip = deduction.notes
    facts = Facts(board, deduction, digit)
    canvas, feet, tips = facts.canvas, [foot, other_foot], [tip, other_tip]
    for group, one, far in ((line, foot, tip), (other, other_foot, other_tip)):
        facts.need_places(group, digit)
        canvas.wash(facts.groups[group])
        canvas.link(([one], digit), ([far], digit), Part.SOLID)
    canvas.mark(feet, digit, Tone.SECOND)
    canvas.mark(tips, digit)
    lines = f"{facts.group_name(line)} and {facts.group_name(other)}"
    facts.frame(f"{lines} each have just two places for {a_digit(digit)}.")
    canvas.link(([foot], digit), ([other_foot], digit), Part.DASHED)
    canvas.sight_lines([([cell], digit) for cell in tips], facts.losses)
    return facts.striking(
        f"{facts.names(feet)} share {facts.shared_group_name(*feet)}, so they are not both "
        f"{digit}, and {facts.names(tips, 'or')} is. So",
        none_that_sees(tips, digit),
        feet + tips,
    )


def tell_empty_rectangle(board: SudokuBoard, deduction: Deduction) -> Reason:
    digit, block, near, far, line = deduction.notes
    facts = Facts(board, deduction, digit)
    canvas, groups, name = facts.canvas, facts.groups, facts.group_name
    facts.need_confined(block, digit, groups[near] + groups[far])
    ends, places = facts.need_places(line, digit), facts.places(block, digit)
    tip, foot = sorted(ends, key=groups[near].__contains__)
    pushed = [cell for cell in places if cell not in groups[near]]
    barred = [cell for cell in places if cell in groups[near]]
    canvas.wash(groups[line])
    canvas.mark([tip], digit)
    canvas.mark([foot], digit, Tone.THIRD)
    canvas.link(([tip], digit), ([foot], digit), Part.SOLID)
    facts.frame(f"the {digit} of {name(line)} is in {facts.names([tip, foot], 'or')}.")
    canvas.region(Tone.FIRST, groups[block])
    canvas.mark(barred, digit, Tone.SECOND)
    canvas.mark(pushed, digit)
    canvas.link(([foot], digit), (barred, digit), Part.DASHED, is_arrow=True)
    canvas.link((barred, digit), (pushed, digit), Part.SOLID, is_arrow=True)
    canvas.sight_lines([([tip], digit), (pushed, digit)], facts.losses)
    return facts.striking(
        f"in {facts.name_of(foot)}, it would push the {digit} of {name(block)} out of {name(near)} "
        f"and into {name(far)}. Either way,",
        "the cell where those meet has none",
        ends + places,
    )


def tell_colouring(board: SudokuBoard, deduction: Deduction) -> Reason:
    digit, seed, _, *joined = deduction.notes
    facts, colours = Facts(board, deduction, digit), {seed: 0}
    canvas, peers = facts.canvas, board.layout.peers
    for cell, parent in zip(joined[::2], joined[1::2], strict=True):
        groups = board.layout.shared_groups(cell, parent)
        facts.need_places(min(groups, key=lambda group: len(facts.places(group, digit))), digit)
        canvas.link(([parent], digit), ([cell], digit), Part.SOLID)
        colours[cell] = 1 - colours[parent]
    sides = [sorted(cell for cell in colours if colours[cell] == side) for side in range(2)]
    canvas.mark(sides[0], digit)
    canvas.mark(sides[1], digit, Tone.SECOND)
    links = f"each link joins the only two places for {a_digit(digit)} in a group. So it goes"
    named = f"{links} in {facts.names(sides[0])}, or else in {facts.names(sides[1])}."
    facts.frame(first_short(named, f"{links} in all the discs, or else in all the squares."))
    for side in sides:
        if clash := [(cell, peer) for cell in side for peer in side if peer in peers[cell]]:
            one, other = clash[0]
            canvas.sight_lines([([one], digit)], [([other], digit)])
            facts.frame(
                f"{facts.names(clash[0])} are of one colour, but share "
                f"{facts.shared_group_name(one, other)}."
            )
            return facts.striking("so that colour is false:", f"none of it is {digit}", colours)
    for (victim,), _ in facts.losses:
        seen = [([next(cell for cell in side if cell in peers[victim])], digit) for side in sides]
        canvas.sight_lines(seen, [([victim], digit)])
    argument = f"a cell that sees both colours sees {a_digit(digit)} either way, so"
    return facts.striking(argument, "it cannot be one", colours)
