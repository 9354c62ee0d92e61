// A setter's tools: what a tap marks, the symmetry and level to keep, and how far each level gets.

import { svgElement } from "../board/svg.js";
import { digitInput } from "../input/digits.js";
import { button, byId, find, html, setText } from "../util/dom.js";
import { getStored, setStored } from "../util/storage.js";
import { capitalised, counted } from "../util/text.js";
import { marksOf, twinsOf } from "./plan.js";

/** @import { Place } from "../board/scene.js" */
/** @import { EditingBoard } from "./board.js" */

/** @type {Record<string, string>} By layer, or for the solution by how it is drawn. */
const TIPS = {
  digits: "Type as much of the solution as you like.",
  shading: "Shade the cells inside the loop. Space does it by keyboard.",
  spans: "Tap the two ends of a bridge: once for one, again for two, and again for none.",
  place: "Mark the cells where clues may go. Space does it by keyboard.",
  lock: "Tap the clues that must stay as they are. Filling in may change the others.",
};

export class Setting {
  #panel = find("#setting", HTMLDetailsElement);
  #symmetry = find("#symmetry", HTMLSelectElement);
  #aim = find("#aim", HTMLSelectElement);
  /** @type {Place | null} The first end of a bridge. */
  #start = null;
  #litLevel = "";

  /** @param {EditingBoard} board @param {() => void} onOpen */
  constructor(board, onOpen) {
    this.board = board;
    const name = `setting.${board.options.genre}`;
    const kept = getStored(name, { symmetry: "none", aim: "", isOpen: false });
    [this.#symmetry.value, this.#aim.value, this.#panel.open] = [kept.symmetry, kept.aim, kept.isOpen];
    const changed = () => {
      setStored(name, { symmetry: this.#symmetry.value, aim: this.#aim.value, isOpen: this.isOpen });
      this.#pickLayer();
    };
    this.#panel.addEventListener("change", changed);
    this.#panel.addEventListener("toggle", () => {
      changed();
      if (this.isOpen) onOpen();
      else this.showSurvey(undefined);
    });
    this.#panel.addEventListener("click", ({ target, detail }) => {
      if (detail && target instanceof HTMLInputElement) setTimeout(() => board.element.focus({ preventScroll: true }));
    });
  }

  get isOpen() {
    return this.#panel.open;
  }

  /** As the server takes it. With the tools put away, only the locks hold. */
  get plan() {
    const { draft } = this.board;
    const [places, locks] = ["place", "lock"].map((layer) => marksOf(draft, layer).map(([at]) => at));
    if (!this.isOpen) return { locks };
    const solution = marksOf(draft, "solution").filter(([at]) => at.length === 2);
    return { symmetry: this.#symmetry.value, level: this.#aim.value || null, places, locks, solution };
  }

  /** A new clue marks its twins as places, so that they are not forgotten. @param {Place} at @param {string} sign */
  follow(at, sign) {
    const twins = this.isOpen && at.length === 2 ? twinsOf(at, this.#symmetry.value, this.board.draft) : [];
    for (const twin of sign ? twins : []) if (!this.board.signAt(twin)) this.board.mark("place", twin, "x");
  }

  /** @param {Api.DraftSurvey | undefined} survey */
  showSurvey(survey) {
    const { reach = [], cruxes = [], coast = 0 } = (this.isOpen && survey) || {};
    byId("survey").hidden = !reach.length;
    this.board.view.lightAreas("reach", reach.find(({ level }) => level === this.#litLevel)?.areas ?? []);
    const choices = reach.map(({ level, percent }, index) => {
      const choice = button(capitalised(level), { "aria-pressed": `${level === this.#litLevel}` }, () => {
        this.#litLevel = level === this.#litLevel ? "" : level;
        this.showSurvey(survey);
        byId("reach").querySelectorAll("button")[index].focus();
      });
      choice.append(html("small", {}, `${percent}%`));
      return choice;
    });
    byId("reach").replaceChildren(...choices);
    const dots = cruxes.map(({ percent, technique }) => {
      const dot = svgElement("circle", { cx: `${percent}%`, cy: "50%", r: 7 });
      dot.appendChild(svgElement("title")).textContent = technique;
      return dot;
    });
    const chart = find("#path", SVGSVGElement);
    const way = svgElement("line", { x1: "0%", x2: "100%", y1: "50%", y2: "50%" });
    chart.replaceChildren(...(dots.length ? [way, ...dots] : []));
    chart.ariaLabel = `Cruxes at ${cruxes.map(({ percent }) => `${percent}%`).join(", ")}`;
    const times = `Easier steps run out ${counted(cruxes.length, "time")}`;
    setText(byId("path-text"), dots.length ? `${times}. Their longest run is ${coast}% of the board.` : "");
  }

  #pickLayer() {
    const { board } = this;
    const layer = this.isOpen ? find("[name=layer]:checked", HTMLInputElement).value : "clues";
    const kind = layer === "solution" ? (this.#panel.dataset.solution ?? "") : layer;
    setText(byId("layer-tip"), TIPS[kind] ?? "");
    board.layer = kind === "digits" ? layer : "";
    board.tool = kind === "clues" || kind === "digits" ? null : this.#marking(layer, kind);
    this.#start = null;
  }

  /** A drag gives every cell what its first one got. @param {string} layer @param {string} kind */
  #marking(layer, kind) {
    const { board } = this;
    /** @param {Place} cell @param {boolean} [isOn] */
    const mark = (cell, isOn = !board.markAt(layer, cell)) => {
      if (!board.signsAt(cell).length) return isOn;
      board.cursor.moveTo(cell);
      const twins = layer === "place" ? twinsOf(cell, this.#symmetry.value, board.draft) : [];
      if (kind === "spans") this.#join(cell);
      else for (const at of [cell, ...twins]) board.mark(layer, at, isOn ? "x" : "");
      return isOn;
    };
    const sweep = () => {
      /** @type {boolean | undefined} */
      let isOn;
      return (/** @type {Place} */ cell) => (isOn = mark(cell, isOn));
    };
    const input = digitInput({
      pick: (cell) => mark(cell),
      move: (arrow) => board.cursor.move(arrow),
      type: () => {},
      ...(kind !== "spans" && { sweep }),
    });
    const key = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === " ") mark(board.cursor.at);
      return event.key === " " || input.key(event);
    };
    return { ...input, key };
  }

  /** Islands come and go with their bridges. @param {Place} end */
  #join(end) {
    const [{ board }, start] = [this, this.#start];
    const isInLine = start && (start[0] === end[0]) !== (start[1] === end[1]);
    this.#start = isInLine ? null : end;
    if (!isInLine) return;
    const span = [start, end].sort((one, other) => one[0] - other[0] || one[1] - other[1]).flat();
    const before = Number(board.markAt("solution", span));
    const count = (before + 1) % 3;
    const totals = [start, end].map((at) => Math.max(0, Number(board.signAt(at)) + count - before));
    if (totals.some((total) => total >= board.signsAt(end).length)) return;
    board.mark("solution", span, count ? `${count}` : "");
    for (const [n, at] of [start, end].entries()) board.write(at, totals[n] ? `${totals[n]}` : "");
  }
}
