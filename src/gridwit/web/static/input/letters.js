// Recognises input for a grid of answers, and shows where the solver is. What a letter does is left to a writer.

import { ClueBar, ClueLists, formatted, wordsOf } from "../board/clue-lists.js";
import { LONGEST_TEXT, notedText, textNames } from "../board/scene.js";
import { announce, button, byId, html, openDialog } from "../util/dom.js";
import { ClueCursor } from "./clue-cursor.js";
import { keyboard } from "./keyboard.js";
import { ARROWS, hasCtrl } from "./keys.js";
import { cellAt } from "./pointer.js";

/** @import { Camera } from "../board/camera.js" */
/** @import { Place, Site } from "../board/scene.js" */
/** @import { Key } from "./keyboard.js" */
/** @import { Recogniser } from "./pointer.js" */

/**
 * @typedef {[label: string, act: () => void, name?: string]} Offer
 * @typedef {object} Writer
 * @property {(cell: Site, name: string) => number} noteAt
 * @property {(cell: Site) => boolean} isLocked
 * @property {(cell: Site, notes: [string, number][], text: string) => void} write
 * @property {() => void} onMove  After any input.
 * @property {() => void} enter
 * @property {Key} lastKey
 * @property {() => Record<string, Offer[]>} [offers]  Rows for the dialog of tools, by their headings.
 * @property {(clue: number) => boolean} [isDone]  By default, when it is full.
 * @property {(clue: number) => string} [badgeOf]
 */

export const LETTER = "letter";

/** @type {import("../util/dom.js").Help[string]} */
export const LETTER_KEYS = [
  ["Letters", "Type the whole answer, or only its gaps"],
  ["Space, or a tap on the square", "Switch between across and down"],
  ["Tab, Shift + Tab", "The next and the previous unfinished clue"],
  ["Arrows", "Move"],
  ["Backspace, Delete", "Erase"],
  ["Insert or *", "Several letters, or a sign, in one square"],
  ["Escape", "Leave the grid, so that Tab reaches the buttons"],
];

export class LetterInput {
  /** @type {Recogniser} */
  input = {
    tap: ({ point }) => this.#act(() => this.cursor.pick(cellAt(point))),
    key: (event) => this.#key(event),
  };
  #dialog = /** @type {HTMLDialogElement} */ (html("dialog", { id: "letter-tools" }));
  #spoken = -1;
  /** @type {{destroy(): void} | undefined} */
  #watcher;

  /** @param {Camera} camera @param {HTMLElement} pad @param {Writer} writer */
  constructor(camera, pad, writer) {
    const { view } = camera;
    this.camera = camera;
    this.writer = writer;
    this.sheet = /** @type {Api.ClueSheetJson} */ (view.scene.sheet);
    const cells = view.sites.all.slice(this.sheet.clues.length).map(({ at }) => at);
    this.cursor = new ClueCursor(this.sheet.clues, cells, {
      textAt: (cell) => this.textAt(cell),
      isLocked: (cell) => `${cell}` in this.sheet.givens || writer.isLocked(this.siteAt(cell)),
    });
    this.isDone = (/** @type {number} */ clue) => writer.isDone?.(clue) ?? this.cursor.isFull(clue);
    this.bar = new ClueBar(
      (step) => this.next(step),
      () => this.#act(() => this.cursor.turn()),
    );
    const open = (/** @type {number} */ clue) => {
      this.#showLists(false);
      this.#act(() => this.cursor.open(clue));
    };
    this.lists = new ClueLists(this.sheet, open, () => this.#showLists(false));
    const erase = { sign: "⌫", name: "Erase", act: () => this.#act(() => this.#erase()) };
    const more = { sign: "More", name: "More tools", act: () => this.offerTools(), isWide: true };
    const type = (/** @type {string} */ letter) => this.#act(() => this.#type(letter));
    pad.append(this.bar.element, keyboard(this.sheet.keys, type, { erase, more, last: writer.lastKey }));
    byId("controls").after(this.lists.element);
    document.body.append(this.#dialog);
    this.#dialog.onclose = () => document.body.matches(".shows-clues") || byId("stage").focus();
  }

  /** @param {Place} cell */
  siteAt(cell) {
    return /** @type {Site} */ (this.camera.view.sites.at(cell));
  }

  /** @param {Place} cell */
  textAt(cell) {
    return this.sheet.givens[`${cell}`] ?? notedText((name) => this.writer.noteAt(this.siteAt(cell), name), LETTER);
  }

  /** @param {1 | -1} step */
  next(step) {
    this.finish();
    this.#act(() => this.cursor.next(step, this.isDone));
  }

  /** The solver has done with this answer. */
  finish() {
    for (const [cell, text] of this.cursor.finish()) this.#write(cell, text);
  }

  /** Draws the cursor and the clues. */
  show() {
    const [{ view }, { cursor, writer }, { clues }] = [this.camera, this, this.sheet];
    const named = clues[cursor.clue]?.refers_to ?? [];
    view.light(
      "mentioned",
      named.flatMap((clue) => clues[clue].cells),
    );
    view.light("answer", cursor.run);
    view.light("square", [cursor.cell]);
    this.bar.show(clues[cursor.clue], clues[named.length === 1 ? named[0] : cursor.crossing]);
    this.lists.show(cursor.clue, cursor.crossing, named, this.isDone, (clue) => writer.badgeOf?.(clue) ?? "");
  }

  offerTools() {
    /** @type {Record<string, Offer[]>} */
    const rows = {
      "": [
        ["All clues", () => this.#showLists(true)],
        ["Rebus", () => this.askForRebus()],
      ],
    };
    const parts = Object.entries({ ...rows, ...this.writer.offers?.() }).flatMap(([heading, offers]) => {
      const buttons = offers.map(([label, act, name = label]) =>
        button(label, { "aria-label": name }, () => {
          this.#dialog.close();
          act();
        }),
      );
      return [html("p", {}, heading), html("div", { class: "buttons" }, ...buttons)];
    });
    this.#open("Tools", parts);
  }

  /** A theme may need its note, which a small screen has no other room for. */
  showNotes() {
    const { title, notes } = this.sheet;
    if (notes.length && !this.lists.element.offsetParent) this.#open(title || "From the setter", [formatted(notes)]);
  }

  askForRebus() {
    const typing = { class: "field", maxlength: `${LONGEST_TEXT}`, autocapitalize: "characters", autocomplete: "off" };
    const field = /** @type {HTMLInputElement} */ (html("input", { ...typing, "aria-label": "Letters or signs" }));
    const form = html("form", { method: "dialog" }, field, html("button", { class: "primary" }, "Write"));
    field.value = this.textAt(this.cursor.cell);
    form.onsubmit = () =>
      this.#act(() => {
        this.cursor.stay();
        this.#type(field.value.replace(/\s/g, ""));
      });
    this.#open("In this square", [form]);
    field.focus();
    field.select();
  }

  /** @param {string} title @param {Node[]} parts */
  #open(title, parts) {
    const close = html("button", { class: "plain", "aria-label": "Close" }, "×");
    const head = html("form", { method: "dialog" }, html("h2", {}, title), close);
    this.#dialog.setAttribute("aria-label", title);
    this.#dialog.replaceChildren(html("div", { class: "dialog-body" }, head, ...parts));
    openDialog(this.#dialog);
  }

  /** Where they have no room beside the grid, they take its place. @param {boolean} isShown */
  #showLists(isShown) {
    document.body.classList.toggle("shows-clues", isShown);
    // So that a phone's Back leaves the list, and not the puzzle.
    this.#watcher?.destroy();
    const Watcher = Reflect.get(globalThis, "CloseWatcher");
    if (isShown && Watcher) this.#watcher = Object.assign(new Watcher(), { onclose: () => this.#showLists(false) });
    (isShown ? this.lists.items[Math.max(0, this.cursor.clue)] : byId("stage")).focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [{ key }, { cursor }, arrow] = [event, this, ARROWS[event.key]];
    const isOnGrid = event.target === byId("stage");
    if (hasCtrl(event) && !event.getModifierState("AltGraph")) return false;
    if (arrow) this.#act(() => cursor.move(arrow));
    else if (key === " ") this.#act(() => cursor.turn());
    else if (key === "Tab" && isOnGrid) this.next(event.shiftKey ? -1 : 1);
    else if (key === "Escape" && isOnGrid) this.bar.element.querySelector("button")?.focus();
    else if (key === "Enter") this.writer.enter();
    else if (key === "Backspace") this.#act(() => this.#erase());
    else if (key === "Delete") this.#act(() => this.#clear());
    else if (key === "Insert" || key === "*") this.askForRebus();
    else if (/^[\p{L}\p{N}]$/u.test(key)) this.#act(() => this.#type(key));
    else return false;
    if (!isOnGrid && !this.#dialog.open && key !== "Escape") byId("stage").focus({ preventScroll: true });
    return true;
  }

  /** @param {string} typed */
  #type(typed) {
    for (const [cell, text] of this.cursor.type(typed.toUpperCase())) this.#write(cell, text);
  }

  #clear() {
    const { cursor } = this;
    cursor.stay();
    if (!cursor.squares.isLocked(cursor.cell)) this.#write(cursor.cell, "");
  }

  #erase() {
    const cell = this.cursor.back();
    if (cell) this.#write(cell, "");
  }

  /** @param {Place} cell @param {string} text */
  #write(cell, text) {
    const [site, signs] = [this.siteAt(cell), [...text]];
    /** @type {[string, number][]} */
    const notes = textNames(LETTER).map((name, index) => [name, signs[index]?.codePointAt(0) ?? 0]);
    this.writer.write(
      site,
      notes.filter(([name, value]) => value !== this.writer.noteAt(site, name)),
      text,
    );
  }

  /** @param {() => unknown} change */
  #act(change) {
    const { cursor, camera } = this;
    change();
    this.writer.onMove();
    camera.reveal(cursor.cell);
    this.show();
    const clue = cursor.clue === this.#spoken ? undefined : this.sheet.clues[cursor.clue];
    const letters = cursor.run.map((cell) => this.textAt(cell) || "blank").join(" ");
    const place = `letter ${cursor.run.findIndex((cell) => `${cell}` === `${cursor.cell}`) + 1}`;
    announce(
      clue ? `${clue.number} ${clue.way}: ${wordsOf(clue)}. ${letters}. At ${place}.` : `${letters}. At ${place}.`,
    );
    this.#spoken = cursor.clue;
  }
}
