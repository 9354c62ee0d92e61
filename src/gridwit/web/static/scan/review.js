// Shows a puzzle under review: the editing board over its picture, the selected cell, and the verdict.

import { cellName, nameOf } from "../board/scene.js";
import { Analyser } from "../editor/analyser.js";
import { mountEditor } from "../editor/board.js";
import { HEADLINES } from "../editor/report.js";
import { byId, find, html, setText } from "../util/dom.js";
import { capitalised, counted } from "../util/text.js";
import { editorAddress } from "./edited.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Findings } from "../editor/analyser.js" */
/** @import { EditingBoard } from "../editor/board.js" */
/** @import { PuzzleCheck } from "./puzzle-check.js" */

/** In cells: round the scanner's picture, and round the cell in the magnifier. */
const [PICTURE_MARGIN, MAGNIFIER_MARGIN] = [1, 0.15];

export class ReviewScreen {
  /** @type {EditingBoard | null} */
  board = null;
  /** @type {Findings | null} */
  #findings = null;
  #analysedSpelling = "";
  /** Whether the cursor goes from doubt to doubt, as it does until the player puts it elsewhere. */
  #isGuided = true;

  /** @param {PuzzleCheck} check */
  constructor(check) {
    this.check = check;
    this.analyser = new Analyser(check.genre, (findings) => this.#report(findings), { seeksRedundant: false });
  }

  /** @param {string} title */
  async mount(title) {
    const { check } = this;
    const { genre, reading } = check;
    const element = html("div", { "aria-label": `${title} as it was read. Arrows move, and Enter visits the doubts.` });
    const backdrop = reading.has_backdrop ? `${check.path}/backdrop` : undefined;
    const board = await mountEditor(element, {
      genre,
      draft: check.draft,
      backdrop,
      backdropMargin: PICTURE_MARGIN,
      onChange: () => {},
      // The board finishes its gesture first, or it would move the cursor on afterwards.
      onWrite: (at, sign) => queueMicrotask(() => this.#correct(at, sign)),
      onCursor: () => this.#showCell(),
    });
    this.board = board;
    byId("stage").replaceChildren(element);
    byId("views").hidden = !backdrop;
    this.#mountMagnifier(backdrop);
    const signs = [...board.signsAt([0, 0]).slice(1), ""];
    byId("pad").replaceChildren(...signs.map((sign) => keyFor(board, sign)));
    element.addEventListener("pointerdown", () => (this.#isGuided = false));
    element.addEventListener("keydown", ({ key }) => (this.#isGuided &&= !key.startsWith("Arrow")));
    check.onChange = () => this.#show();
    this.#show();
    return board;
  }

  close() {
    this.check.onChange = this.analyser.onFindings = () => {};
  }

  undo() {
    const at = this.check.undo();
    this.#isGuided = false;
    if (at) this.#show(at);
  }

  /** @param {Place} at @param {string} sign */
  #correct(at, sign) {
    this.#isGuided = Boolean(this.check.doubtAt(at));
    this.board?.cursor.moveTo(at);
    this.check.correct(at, sign);
  }

  #show(at = this.#isGuided ? this.check.next : undefined) {
    const { board, check } = this;
    if (!board) return;
    board.flagged = check.doubts.map((doubt) => doubt.at);
    board.restart(check.draft, at);
    find('[data-action="undo"]', HTMLButtonElement).disabled = !check.corrections.length;
    find("#edit", HTMLAnchorElement).href = editorAddress(check.path, check.genre, board.spelling);
    if (board.spelling === this.#analysedSpelling) return this.#report(this.#findings);
    this.#analysedSpelling = board.spelling;
    this.#report(null);
    this.analyser.analyse(board.spelling);
  }

  /** @param {string | undefined} backdrop */
  #mountMagnifier(backdrop) {
    const { width, height } = this.board?.sheet.scene ?? this.check.draft;
    const [corner, around] = [-PICTURE_MARGIN, 2 * PICTURE_MARGIN];
    find("#magnifier", SVGElement).classList.toggle("absent", !backdrop);
    if (backdrop)
      set("#magnifier image", { href: backdrop, x: corner, y: corner, width: width + around, height: height + around });
  }

  #showCell() {
    const { board, check } = this;
    if (!board) return;
    const { at } = board.cursor;
    const [[x, y], sign, doubt, question] = [at, board.signAt(at), check.doubtAt(at), check.questionAt(at)];
    const [side, others] = [1 + 2 * MAGNIFIER_MARGIN, (question?.cells.length ?? 1) - 1];
    set("#magnifier", { viewBox: `${x - MAGNIFIER_MARGIN} ${y - MAGNIFIER_MARGIN} ${side} ${side}` });
    set("#magnifier rect", { x, y });
    byId("asking").classList.toggle("doubted", Boolean(doubt));
    const site = board.view.sites.at(at);
    const cell = site && board.sheet.scene.clue_room ? capitalised(nameOf(site)) : cellName(at);
    const alike = others ? ` Your answer also goes for ${others} more like it.` : "";
    const written = check.written.get(`${at}`);
    const content = written ? `your ${written}, and no given` : sign || "empty";
    setText(byId("question"), question ? "What is this?" : doubt ? `Check ${cell}` : `${cell} is ${content}`);
    const why = doubt && `${question ? `${cell}: ` : ""}${doubt.why}${alike}`;
    setText(byId("why"), why ?? "To correct a cell, choose it and then its number.");
    for (const key of byId("pad").querySelectorAll("button")) key.ariaCurrent = `${key.value === sign}`;
  }

  /** @param {Findings | null} findings  Null while the draft is newer than what is known of it. */
  #report(findings) {
    this.#findings = findings;
    const card = byId("findings");
    const doubts = this.check.doubts.length;
    const waiting = this.check.reading.questions.length;
    // Until the questions are answered, a clash says nothing about the puzzle.
    const known = waiting && findings?.verdict !== "unique" ? null : findings;
    const isSound = !doubts && (findings?.verdict ?? "unique") === "unique";
    find('[data-action="accept"]', HTMLElement).classList.toggle("primary", isSound);
    card.ariaBusy = `${!findings}`;
    card.dataset.verdict = known?.verdict ?? "";
    setText(byId("verdict"), known ? HEADLINES[known.verdict] : waiting ? counted(waiting, "question") : "Checking…");
    setText(byId("level"), known?.level ?? "");
    const marked = doubts ? `${counted(doubts, "cell")} in a dashed frame ${doubts > 1 ? "are" : "is"} in doubt.` : "";
    const { size } = this.check.written;
    const progress = size ? `${counted(size, "written digit")} will come in as your progress.` : "";
    setText(byId("detail"), [known ? advice(known, doubts) : "", marked, progress].filter(Boolean).join(" "));
    this.board?.view.lightAreas("open", known?.open ?? []);
    this.board?.view.showFlags({ broken: known?.clashes?.flatMap((clash) => clash.places) ?? [] }, ["broken"]);
  }
}

/** @param {Findings} findings @param {number} doubts */
function advice({ verdict, error, missing, clashes }, doubts) {
  if (error ?? missing) return error ?? missing;
  if (verdict === "unique") return doubts ? "" : "Nothing is in doubt.";
  if (verdict === "multiple") return "They differ at the shaded places. A clue may have been missed.";
  if (verdict === "none") return clashes?.[0]?.text ?? "The clues cannot all hold.";
  return "The solver ran out of time.";
}

/** @param {EditingBoard} board @param {string} sign */
function keyFor(board, sign) {
  const key = board.button(sign || "Empty", () => board.cursor.type(sign));
  key.setAttribute("value", sign);
  key.classList.toggle("blank", !sign);
  return key;
}

/** @param {string} selector @param {Record<string, string | number>} attributes */
function set(selector, attributes) {
  const element = find(selector, SVGElement);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}
