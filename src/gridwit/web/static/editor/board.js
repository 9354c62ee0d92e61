// A board on which a draft is written. It knows nothing of the page round it, or of solving.

import { Camera } from "../board/camera.js";
import { svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { letterOf, ringWhenTabbedTo } from "../input/keys.js";
import { Pointer } from "../input/pointer.js";
import { html, setText } from "../util/dom.js";
import { cellControls } from "./controls/cells.js";
import { digitControls } from "./controls/digits.js";
import { tileControls } from "./controls/tiles.js";
import { Cursor } from "./cursor.js";
import { changesBetween, readDraft, sheetFor, spelled, valuesOn } from "./draft.js";
import { showPlan } from "./plan.js";

/** @import { Place, Sites } from "../board/scene.js" */
/** @import { Recogniser } from "../input/pointer.js" */
/** @import { Draft, Form, Sheet } from "./draft.js" */

/**
 * @typedef {{hint: string, help: [string, string][], inputFor(sites: Sites): Recogniser}} EditControls
 * @typedef {{draft: Draft, sheet: Sheet, at: Place}} Snapshot
 * @typedef {object} Options
 * @property {string} genre
 * @property {string} [spelling]  Without one, the board is empty and of the genre's usual size.
 * @property {Draft} [draft]  In place of a spelling, if it has been read already.
 * @property {(spelling: string) => void} onChange
 * @property {(at: Place, sign: string) => void} [onWrite]  Even of the sign that was there.
 * @property {(spelling: string) => Draft["plan"]} [planOf]  For a draft that is opened.
 * @property {() => void} [onCursor]  After anything that may have moved it.
 * @property {HTMLElement} [pad]  Where the buttons for writing go.
 * @property {string} [backdrop]  The address of a picture that spans the cells exactly.
 * @property {number} [backdropMargin]  Or with this many more cells all round.
 * @property {Place[]} [flagged]  Doubtful cells. Enter visits them, and writing in one clears it.
 */

const CONTROLS = /** @type {Record<string, typeof digitControls>} */ ({
  cells: cellControls,
  digits: digitControls,
  tiles: tileControls,
});
const MOST_UNDOS = 500;

/** Rejects with a sentence if the spelling cannot be read.
 * @param {HTMLElement} element @param {Options} options */
export async function mountEditor(element, options) {
  const read = options.spelling ? await readDraft(options.genre, options.spelling) : options.draft;
  const sheet = await sheetFor(options.genre, read);
  const { width, height } = sheet.scene;
  return new EditingBoard(element, options, sheet, read ?? { width, height, switches: [], clues: new Map() });
}

export class EditingBoard {
  spelling = "";
  /** The layer of the plan that typing goes into, in place of the clues. */
  layer = "";
  /** @type {Recogniser | null} Takes the place of the usual input. */
  tool = null;
  /** @type {Snapshot[]} */
  #past = [];
  /** @type {Snapshot[]} */
  #future = [];
  /** @type {Snapshot | null} The state before the current gesture. */
  #before = null;
  #loads = 0;
  #announcer = html("p", { class: "visually-hidden", "aria-live": "polite" });

  /** @param {HTMLElement} element @param {Options} options @param {Sheet} sheet @param {Draft} draft */
  constructor(element, options, sheet, draft) {
    this.element = element;
    this.options = options;
    this.sheet = sheet;
    /** @type {Draft} */
    this.draft = { ...draft, plan: options.planOf?.(spelled(sheet, valuesOn(sheet, draft.clues))) };
    this.flagged = options.flagged ?? [];
    this.cursor = new Cursor(this);
    this.controls = this.#controlsFor(sheet);
    element.classList.add("editing");
    element.tabIndex = 0;
    element.role = "application";
    ringWhenTabbedTo(element);
    element.addEventListener("keydown", (event) => this.#key(event));
    const { view, camera, input } = this.#layOut();
    this.input = input;
    this.view = view;
    this.camera = camera;
    this.#paint();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The signs that a place can hold, the first for none. @param {Place} at */
  signsAt(at) {
    return this.sheet.slots[this.view.sites.at(at)?.index ?? -1]?.[1] ?? [];
  }

  /** @param {Place} at */
  signAt(at) {
    return this.draft.clues.get(`${at}`) ?? "";
  }

  /** Write as part of a gesture, which `commit` ends. @param {Place} at @param {string} sign  Empty to erase. */
  write(at, sign) {
    this.#beginGesture();
    if (sign) this.draft.clues.set(`${at}`, sign);
    else this.draft.clues.delete(`${at}`);
    this.flagged = this.flagged.filter((place) => `${place}` !== `${at}`);
    this.options.onWrite?.(at, sign);
  }

  /** @param {string} layer @param {Place} at */
  markAt(layer, at) {
    return this.draft.plan?.get(`${layer}@${at}`) ?? "";
  }

  /** As `write`, in the plan. @param {string} layer @param {Place} at @param {string} sign */
  mark(layer, at, sign) {
    this.#beginGesture();
    if (sign) this.draft.plan?.set(`${layer}@${at}`, sign);
    else this.draft.plan?.delete(`${layer}@${at}`);
  }

  #beginGesture() {
    if (this.#before) return;
    this.#before = this.#snapshot;
    this.draft = { ...this.draft, clues: new Map(this.draft.clues), plan: new Map(this.draft.plan) };
  }

  /** Make what was written one step of undo. */
  commit() {
    const before = this.#before;
    this.#before = null;
    this.#paint();
    if (!before) return;
    const isReplanned = `${[...(before.draft.plan ?? [])]}` !== `${[...(this.draft.plan ?? [])]}`;
    if (!isReplanned && !changesBetween(before.draft, this.draft).length) return;
    this.#pushUndo(before);
    this.options.onChange(this.spelling);
  }

  /** A button that does what a key would. @param {Node | string} face @param {() => void} act */
  button(face, act, name = `${face}`) {
    const button = html("button", { type: "button", "aria-label": name, title: name }, face);
    button.addEventListener("click", (event) => {
      act();
      this.commit();
      if (event.detail) this.element.focus({ preventScroll: true });
    });
    return button;
  }

  /** Put the first puzzle in a text on the board, as one step of undo. @param {string} text */
  async paste(text) {
    await this.replace(await readDraft(this.options.genre, text));
  }

  /** Start an empty draft of the same form, as one step of undo. */
  async startBlank() {
    await this.replace({ ...this.draft, clues: new Map(), plan: new Map() });
    this.cursor.moveTo([0, 0]);
    this.#paint();
  }

  /** Show a draft of the same form, with nothing to undo. @param {Draft} draft @param {Place} at */
  restart(draft, at = this.cursor.at) {
    [this.#past, this.#future] = [[], []];
    this.#show({ draft, sheet: this.sheet, at });
  }

  /** Change the size or the switches, and keep the clues. @param {Form} form */
  reshape(form) {
    return this.#load(form, () => ({ ...this.draft, ...form }));
  }

  undo() {
    this.#restore(this.#past, this.#future);
  }

  redo() {
    this.#restore(this.#future, this.#past);
  }

  /** @param {Place} at */
  announce(at) {
    const site = this.view.sites.at(at);
    if (site) setText(this.#announcer, this.view.describe(site));
  }

  get #snapshot() {
    return { draft: this.draft, sheet: this.sheet, at: this.cursor.at };
  }

  /** Start another draft, as one step of undo. @param {Draft} draft */
  replace(draft) {
    return this.#load(draft, () => ({ ...draft, id: Symbol() }));
  }

  /** @param {Form} form @param {() => Draft} made  Called once the sheet is here, as typing goes on. */
  async #load(form, made) {
    const load = ++this.#loads;
    const sheet = await sheetFor(this.options.genre, form);
    if (load !== this.#loads) return;
    const draft = made();
    const spelling = spelled(sheet, valuesOn(sheet, draft.clues));
    draft.plan ??= this.options.planOf?.(spelling);
    if (spelling !== this.spelling || this.draft.plan?.size) this.#pushUndo(this.#snapshot);
    this.#show({ draft, sheet, at: this.cursor.at });
  }

  /** @param {Snapshot} snapshot */
  #pushUndo(snapshot) {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), snapshot];
    this.#future = [];
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  #restore(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot);
    this.#show(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #show({ draft, sheet, at }) {
    const isNewSheet = sheet !== this.sheet;
    [this.draft, this.sheet, this.#before] = [draft, sheet, null];
    if (isNewSheet) this.controls = this.#controlsFor(sheet);
    if (isNewSheet) Object.assign(this, this.#layOut());
    this.cursor.moveTo(at);
    this.#paint();
    this.options.onChange(this.spelling);
  }

  /** @param {Sheet} sheet @returns {EditControls} */
  #controlsFor(sheet) {
    return CONTROLS[sheet.input_family](this, this.options.pad ?? html("div"));
  }

  #layOut() {
    const svg = /** @type {SVGSVGElement} */ (svgElement("svg", { "aria-hidden": "true" }));
    this.element.replaceChildren(svg, this.#announcer);
    const view = new BoardView(svg, this.sheet.scene);
    view.showMarginRuler(!view.scene.clue_room);
    if (this.options.backdrop) view.showBackdrop(this.options.backdrop, this.options.backdropMargin);
    const camera = new Camera(view);
    const onCancel = () => {
      [this.draft, this.#before] = [this.#before?.draft ?? this.draft, null];
      this.#paint();
    };
    const usual = this.controls.inputFor(view.sites);
    /** @type {Recogniser} */
    const input = {
      tap: (press) => (this.tool ?? usual).tap(press),
      hold: (press) => (this.tool ?? usual).hold?.(press) ?? false,
      drag: (press) => (this.tool ?? usual).drag?.(press) ?? null,
      key: (event) => (this.tool ?? usual).key(event),
    };
    new Pointer(camera, input, { onProgress: () => this.#paint(), onEnd: () => this.commit(), onCancel });
    return { view, camera, input };
  }

  #paint() {
    const values = valuesOn(this.sheet, this.draft.clues);
    this.spelling = spelled(this.sheet, values);
    this.view.show({ position: values.map((value) => 1 << value) });
    showPlan(this.view, this.draft);
    this.view.light("doubtful", this.flagged);
    this.view.light("selected", [this.cursor.at]);
    this.announce(this.cursor.lastWritten ?? this.cursor.at);
    this.options.onCursor?.();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [letter, isCommand] = [letterOf(event), event.ctrlKey || event.metaKey];
    if (isCommand && (letter === "y" || (letter === "z" && event.shiftKey))) this.redo();
    else if (isCommand && letter === "z") this.undo();
    else if (this.input.key(event) || this.cursor.key(event)) this.commit();
    else return;
    event.preventDefault();
  }
}
