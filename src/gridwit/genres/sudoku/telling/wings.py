"""Wings: a few cells, one of which must hold a certain digit."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, either, none_that_sees
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Reason


def tell_pivot_wing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (digit, pivot, *pincers) = Facts(board, deduction), deduction.notes
    options, canvas, cases = facts.need_candidates(pivot), facts.canvas, []
    holders = [pivot, *pincers] if digit in options else pincers
    canvas.region(Tone.FIRST, [pivot])
    canvas.mark(holders, digit)
    for pincer, tone in zip(pincers, (Tone.SECOND, Tone.THIRD), strict=True):
        option = sum(facts.need_candidates(pincer)) - digit
        canvas.wash([pincer])
        canvas.mark([pivot, pincer], option, tone)
        canvas.link(([pivot], option), ([pincer], option), Part.DASHED, is_arrow=True)
        cases.append(f"{a_digit(option)} there makes {facts.name_of(pincer)} {a_digit(digit)}")
    facts.frame(f"the pivot, {facts.name_of(pivot)}, is {either(options)}: {', and '.join(cases)}.")
    canvas.sight_lines([([cell], digit) for cell in holders], facts.losses)
    return facts.striking(
        f"so {facts.names(holders, 'or')} is {digit}, and whichever it is,",
        none_that_sees(holders, digit),
        [pivot, *pincers],
    )


def tell_w_wing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (link, group, *ends) = Facts(board, deduction), deduction.notes
    pair, canvas, peers = facts.candidates(ends[0]), facts.canvas, board.layout.peers
    digit, places = sum(pair) - link, facts.places(group, link)
    facts.need_confined(group, link, peers[ends[0]] | peers[ends[1]])
    canvas.region(Tone.THIRD, facts.groups[group])
    canvas.mark(places, link, Tone.THIRD)
    for end in ends:
        facts.need_candidates(end)
        canvas.wash([end])
        canvas.mark([end], link, Tone.SECOND)
        canvas.mark([end], digit)
    for place in places:
        end = next(end for end in ends if place in peers[end])
        canvas.link(([end], link), ([place], link), Part.DASHED, is_arrow=True)
    facts.frame(
        f"{facts.names(ends)} are each {either(pair)}. If both were {link}, "
        f"{facts.group_name(group)} would have no place for {a_digit(link)}."
    )
    canvas.sight_lines([([end], digit) for end in ends], facts.losses)
    return facts.striking(
        f"so {facts.names(ends, 'or')} is {digit}, and whichever it is,",
        none_that_sees(ends, digit),
        ends + places,
    )
