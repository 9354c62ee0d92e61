// Shows a puzzle under review: the editing board over its picture, the cell in hand, and the verdict.

import { counted } from "../util/text.js";
import { byId, find, html, write } from "../util/dom.js";
import { Analyst } from "../editor/analyser.js";
import { mountEditor } from "../editor/board.js";
import { HEADLINES } from "../editor/report.js";
import { editorAddress } from "./edited.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Findings } from "../editor/analyser.js" */
/** @import { EditingBoard } from "../editor/board.js" */
/** @import { Checking } from "./checking.js" */

/** In cells: round the scanner's picture, and round the cell in the loupe. */
const [PICTURE_MARGIN, LOUPE_MARGIN] = [1, 0.15];

export class Review {
  /** @type {EditingBoard | null} */
  board = null;
  /** @type {Findings | null} */
  #findings = null;
  #studied = "";
  /** Whether the cursor goes from doubt to doubt, as it does until the player puts it elsewhere. */
  #isGuided = true;

  /** @param {Checking} checking */
  constructor(checking) {
    this.checking = checking;
    this.analyst = new Analyst(checking.genre, (findings) => this.#report(findings), { seeksRedundant: false });
  }

  /** @param {string} title */
  async mount(title) {
    const { checking } = this;
    const { genre, reading } = checking;
    const element = html("div", { "aria-label": `${title} as it was read. Arrows move, and Enter visits the doubts.` });
    const backdrop = reading.has_backdrop ? `${checking.path}/backdrop` : undefined;
    const board = await mountEditor(element, {
      genre,
      draft: checking.draft,
      backdrop,
      backdropMargin: PICTURE_MARGIN,
      onChange: () => {},
      // The board finishes its gesture first, or it would move the cursor on afterwards.
      onWrite: (at, sign) => queueMicrotask(() => this.#say(at, sign)),
      onCursor: () => this.#showCell(),
    });
    this.board = board;
    byId("stage").replaceChildren(element);
    byId("views").hidden = !backdrop;
    this.#mountLoupe(backdrop);
    const signs = [...board.signsAt([0, 0]).slice(1), ""];
    byId("pad").replaceChildren(...signs.map((sign) => keyFor(board, sign)));
    element.addEventListener("pointerdown", () => (this.#isGuided = false));
    element.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && (this.#isGuided = false));
    checking.onChange = () => this.#show();
    this.#show();
    return board;
  }

  close() {
    this.checking.onChange = this.analyst.onFindings = () => {};
  }

  undo() {
    const at = this.checking.undo();
    this.#isGuided = false;
    if (at) this.#show(at);
  }

  /** @param {Place} at @param {string} sign */
  #say(at, sign) {
    this.#isGuided = Boolean(this.checking.doubtAt(at));
    this.board?.cursor.moveTo(at);
    this.checking.say(at, sign);
  }

  #show(at = this.#isGuided ? this.checking.next : undefined) {
    const { board, checking } = this;
    if (!board) return;
    board.flagged = checking.doubts.map((doubt) => doubt.at);
    board.restart(checking.draft, at);
    find('[data-action="undo"]', HTMLButtonElement).disabled = !checking.words.length;
    find("#edit", HTMLAnchorElement).href = editorAddress(checking.path, checking.genre, board.spelling);
    if (board.spelling === this.#studied) return this.#report(this.#findings);
    this.#studied = board.spelling;
    this.#report(null);
    this.analyst.study(board.spelling);
  }

  /** @param {string | undefined} backdrop */
  #mountLoupe(backdrop) {
    const { width, height } = this.checking.draft;
    const [corner, around] = [-PICTURE_MARGIN, 2 * PICTURE_MARGIN];
    find("#loupe", SVGElement).classList.toggle("absent", !backdrop);
    if (backdrop) set("#loupe image", { href: backdrop, x: corner, y: corner, width: width + around, height: height + around });
  }

  #showCell() {
    const { board, checking } = this;
    if (!board) return;
    const { at } = board.cursor;
    const [[x, y], sign, doubt, question] = [at, board.signAt(at), checking.doubtAt(at), checking.questionAt(at)];
    const [side, others] = [1 + 2 * LOUPE_MARGIN, (question?.cells.length ?? 1) - 1];
    set("#loupe", { viewBox: `${x - LOUPE_MARGIN} ${y - LOUPE_MARGIN} ${side} ${side}` });
    set("#loupe rect", { x, y });
    byId("asking").classList.toggle("doubted", Boolean(doubt));
    const cell = `r${y + 1}c${x + 1}`;
    const alike = others ? ` Your answer also goes for ${others} more like it.` : "";
    const written = checking.written.get(`${at}`);
    const content = written ? `your ${written}, and no given` : sign || "empty";
    write(byId("question"), question ? "What is this?" : doubt ? `Check ${cell}` : `${cell} is ${content}`);
    write(byId("why"), doubt ? `${question ? `${cell}: ` : ""}${doubt.why}${alike}` : "To correct a cell, choose it and then its number.");
    for (const key of byId("pad").querySelectorAll("button")) key.ariaCurrent = `${key.value === sign}`;
  }

  /** @param {Findings | null} findings  Null while the draft is newer than what is known of it. */
  #report(findings) {
    this.#findings = findings;
    const card = byId("findings");
    const doubts = this.checking.doubts.length;
    const waiting = this.checking.reading.questions.length;
    // Until the questions are answered, a clash says nothing about the puzzle.
    const known = waiting && findings?.verdict !== "unique" ? null : findings;
    const isSound = !doubts && (findings?.verdict ?? "unique") === "unique";
    find('[data-action="accept"]', HTMLElement).classList.toggle("primary", isSound);
    card.ariaBusy = `${!findings}`;
    card.dataset.verdict = known?.verdict ?? "";
    write(byId("verdict"), known ? HEADLINES[known.verdict] : waiting ? counted(waiting, "question") : "Checking…");
    write(byId("level"), known?.level ?? "");
    const marked = doubts ? `${counted(doubts, "cell")} in a dashed frame ${doubts > 1 ? "are" : "is"} in doubt.` : "";
    const { size } = this.checking.written;
    const progress = size ? `${counted(size, "written digit")} will come in as your progress.` : "";
    write(byId("detail"), [known ? advice(known, doubts) : "", marked, progress].filter(Boolean).join(" "));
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
  const key = board.button(sign || "Empty", sign || "Empty", () => board.cursor.type(sign));
  key.setAttribute("value", sign);
  key.classList.toggle("blank", !sign);
  return key;
}

/** @param {string} selector @param {Record<string, string | number>} attributes */
function set(selector, attributes) {
  const element = find(selector, SVGElement);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}
