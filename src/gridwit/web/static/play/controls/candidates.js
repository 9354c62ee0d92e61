// The advanced tools for digits: striking, colouring, linking and filtering candidates.

import { noteKey, placesOf, valuesIn } from "../../board/scene.js";
import { digitIn, ERASE } from "../../input/digit-pad.js";
import { announce } from "../../util/dom.js";

/** @import { Notes, Site } from "../../board/scene.js" */
/** @import { PlayBoard } from "../board.js" */

/** @typedef {{cell: Site, digit: number}} Candidate */

export const [STRIKE, COLOUR, LINK, FILTER] = ["Strike", "Colour", "Link", "Filter"];
/** What the pad's last key does with each tool. @type {Record<string, string | undefined>} */
export const LAST_KEYS = { [COLOUR]: "Cell", [FILTER]: "Pairs" };
const COLOURS = ["first", "second"];
/** A link's note is `(cell * DIGIT_LIMIT + digit) * 2` for its far end, plus 1 if it is weak. */
const DIGIT_LIMIT = 32;
const [LINK_GAP, LINK_BEND, LINK_PIECES] = [0.16, 0.08, 8];

/** @param {Candidate} candidate */
const strongLinkTo = ({ cell, digit }) => (cell.index * DIGIT_LIMIT + digit) * 2;

/** @param {Candidate} candidate */
function spotOf({ cell, digit }) {
  const [x, y] = cell.look.struck[digit][0].points;
  return { x: cell.at[0] + x, y: cell.at[1] + y };
}

/** A bow, so that it misses the candidates in line with it.
 * @param {Candidate} start @param {Candidate} end @param {string} role @returns {Api.ShapeJson} */
function bow(start, end, role) {
  const [from, to] = [spotOf(start), spotOf(end)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gap = Math.min(0.35, LINK_GAP / Math.hypot(dx, dy));
  const shares = Array.from({ length: LINK_PIECES + 1 }, (_, piece) => gap + ((1 - 2 * gap) * piece) / LINK_PIECES);
  const points = shares.flatMap((share) => {
    const aside = 4 * LINK_BEND * share * (1 - share);
    return [from.x + dx * share + dy * aside, from.y + dy * share - dx * aside];
  });
  return { kind: "line", role, points, size: 0.04, text: "" };
}

export class CandidateTools {
  /** @type {number | null} The digit whose candidates are lit, or `ERASE` for the cells with two. */
  filter = null;
  /** @type {Candidate | null} */
  #linkStart = null;

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.cells = board.view.sites.all;
    board.moves.arrange = (notes) => this.#keyed(notes);
  }

  /** @param {string} tool @param {Site[]} cells @param {number} digit */
  apply(tool, cells, digit) {
    const empty = cells.filter((cell) => !digitIn(this.board.moves.maskAt(cell)));
    if (tool === FILTER) this.#setFilter(digit);
    else if (tool === STRIKE) this.#strike(empty, digit);
    else if (tool === COLOUR && digit === ERASE) this.#colourCells(cells);
    else if (tool === COLOUR) this.#colour(empty, digit);
    else if (digit === ERASE) for (const cell of cells) this.#unlink(cell);
    else if (empty.length) this.#link({ cell: empty[empty.length - 1], digit });
  }

  /** Take out a cell's colours, links and strikes. @param {Site} cell */
  clear(cell) {
    for (const name of ["colour", ...COLOURS]) this.board.moves.note(cell, name, 0);
    this.#unlink(cell);
    this.#strike([cell], ERASE);
  }

  /** @param {number} lit  The digit that the player is looking at, or 0. */
  show(lit) {
    const { tools, view } = this.board;
    if (tools.current !== LINK) this.#linkStart = null;
    const [filter, shapes] = [
      this.filter ?? (lit || null),
      this.#links().map((link) => bow(link.start, link.end, link.role)),
    ];
    const passes = (/** @type {number[]} */ digits) => (filter ? digits.includes(filter) : digits.length === 2);
    view.light("filter", filter === null ? [] : placesOf(this.cells.filter((cell) => passes(this.#listedAt(cell)))));
    if (this.#linkStart) {
      const { x, y } = spotOf(this.#linkStart);
      shapes.push({ kind: "disc", role: "link-start", points: [x, y], size: LINK_GAP, text: "" });
    }
    view.lightAreas("links", shapes);
    this.board.showStruck(tools.current === STRIKE);
  }

  /** The candidates that a cell shows. @param {Site} cell */
  #listedAt(cell) {
    const { moves } = this.board;
    const mask = moves.maskAt(cell);
    const noted = moves.noteAt(cell, "centre") | moves.noteAt(cell, "corner");
    return digitIn(mask) ? [] : valuesIn(noted || (mask === moves.target.opening[cell.index] ? 0 : mask & ~1));
  }

  /** While these tools or their marks are on show, each noted digit moves to a spot of its own. @param {Notes} notes */
  #keyed(notes) {
    const isInUse = Object.keys(notes).some((key) => notes[key] && /^(first|second|link)/.test(key));
    if (!isInUse && !this.board.tools.isAdvanced) return notes;
    const keyed = { ...notes };
    for (const cell of this.cells) {
      const [centre, corner] = ["centre", "corner"].map((name) => noteKey(name, cell.at));
      keyed[noteKey("keyed", cell.at)] = (notes[centre] | notes[corner]) & ~this.board.moves.ruledOutAt(cell);
      keyed[centre] = keyed[corner] = 0;
    }
    return keyed;
  }

  /** @param {number} digit */
  #setFilter(digit) {
    this.filter = this.filter === digit ? null : digit;
    const what = digit ? `the candidate ${digit}` : "two candidates";
    announce(this.filter === null ? "No filter." : `Cells with ${what} are lit.`);
  }

  /** @param {Site[]} cells @param {number} digit */
  #strike(cells, digit) {
    const { moves } = this.board;
    const isOut = cells.every((cell) => moves.ruledOutAt(cell) & (1 << digit));
    for (const cell of cells) {
      if (digit === ERASE) moves.mark(cell, null);
      else moves.ruleOut(cell, digit, !isOut);
    }
  }

  /** @param {Site[]} cells */
  #colourCells(cells) {
    const { moves } = this.board;
    const next = cells.length && (moves.noteAt(cells[0], "colour") + 1) % (COLOURS.length + 1);
    for (const cell of cells) moves.note(cell, "colour", next);
    moves.setCycle(...cells);
  }

  /** @param {Site[]} cells @param {number} digit */
  #colour(cells, digit) {
    const [{ moves }, bit] = [this.board, 1 << digit];
    const next = cells.length && COLOURS[COLOURS.findIndex((name) => moves.noteAt(cells[0], name) & bit) + 1];
    const mayHold = (/** @type {Site} */ cell) => !this.#listedAt(cell).length || this.#listedAt(cell).includes(digit);
    for (const cell of next ? cells.filter(mayHold) : cells) {
      for (const name of COLOURS) moves.note(cell, name, (moves.noteAt(cell, name) & ~bit) | (name === next ? bit : 0));
    }
  }

  /** Two candidates make a strong link. The same two again make it weak, and then take it out.
   * @param {Candidate} end */
  #link(end) {
    const [{ moves }, start] = [this.board, this.#linkStart];
    this.#linkStart = start ? null : end;
    if (!start) return announce(`Link from ${end.digit}. Choose its other end.`);
    if (strongLinkTo(start) === strongLinkTo(end)) return;
    const ways = [
      [start, end],
      [end, start],
    ].map(([from, to]) => ({ from, link: strongLinkTo(to), now: moves.noteAt(from.cell, `link-${from.digit}`) }));
    // A candidate's note holds one link, so a second is kept at its other end.
    const way = ways.find(({ link, now }) => now >> 1 === link >> 1) ?? ways.find(({ now }) => !now);
    if (!way) return this.board.moves.onRefuse("Those two have all the links that they can hold. Take one out first.");
    const next = way.now === way.link ? way.link + 1 : way.now === way.link + 1 ? 0 : way.link;
    moves.note(way.from.cell, `link-${way.from.digit}`, next);
  }

  /** @param {Site} cell */
  #unlink(cell) {
    for (const { start, end } of this.#links()) {
      if (start.cell === cell || end.cell === cell) this.board.moves.note(start.cell, `link-${start.digit}`, 0);
    }
  }

  /** Those between cells that are still empty. */
  #links() {
    const { moves } = this.board;
    const keys = Object.entries(moves.target.state.notes).filter(([key, note]) => note && key.startsWith("link-"));
    return keys.flatMap(([key, note]) => {
      const [digit, place] = key.slice("link-".length).split("@");
      const start = { cell: this.board.view.sites.byPlace.get(place) ?? this.cells[0], digit: Number(digit) };
      const end = { cell: this.cells[Math.floor(note / 2 / DIGIT_LIMIT)], digit: (note >> 1) % DIGIT_LIMIT };
      const isOpen = [start, end].every((each) => each.cell?.look.struck[each.digit] && !moves.isDecided(each.cell));
      return isOpen ? [{ start, end, role: note & 1 ? "weak-link" : "strong-link" }] : [];
    });
  }
}
