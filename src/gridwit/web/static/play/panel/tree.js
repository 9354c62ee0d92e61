// The tree of hypotheses, which switches between them, and their emblems on the board.

import { svgElement } from "../../board/svg.js";
import { button, byId, html } from "../../util/dom.js";
import { REALITY } from "../state.js";
import { colourOf, drawEmblem, emblemIcon } from "../what-if-styles.js";
import { buttonRow, redraw } from "./parts.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { Game } from "../game.js" */
/** @import { WhatIf } from "./what-if.js" */

const DEEPEST_INDENT = 5;
const EMBLEM_SCALE = 0.17;

/** The open hypotheses under a node, each before its children.
 * @param {Api.HypothesisView[]} all @returns {(Api.HypothesisView & {depth: number})[]} */
export function openUnder(all, parent = REALITY, depth = 1) {
  return all
    .filter((each) => each.status === "open" && each.parent === parent)
    .flatMap((each) => [{ ...each, depth }, ...openUnder(all, each.name, depth + 1)]);
}

export class Tree {
  #showsSettled = false;
  #pinned = "";

  /** @param {Game} game @param {BoardView} view @param {WhatIf} whatIf */
  constructor(game, view, whatIf) {
    this.game = game;
    this.view = view;
    this.whatIf = whatIf;
  }

  show() {
    const { hypotheses, node, alternatives, result } = this.game.view;
    const open = openUnder(hypotheses);
    // On an ancestor of all these, it would restyle every shape of the board.
    for (const element of [byId("tree"), this.view.layers.ground, this.view.layers.grid]) {
      element.style.setProperty("--node", colourOf(node));
      element.classList.toggle("in-what-if", node !== REALITY);
    }
    redraw(byId("tree"), [hypotheses, node, alternatives], () => {
      queueMicrotask(revealPresent);
      return hypotheses.length ? [this.#branches(open), ...this.#settled()] : [];
    });
    this.#pin(result ? [] : open, node);
  }

  /** @param {ReturnType<typeof openUnder>} open */
  #branches(open) {
    const realityLabel = button("Reality", {}, () => this.game.fetchNode(REALITY));
    const rows = open.map((hypothesis) => {
      const { name, depth, is_red, is_waiting } = hypothesis;
      const label = labelOf(hypothesis, is_red ? "contradiction" : is_waiting ? "waiting" : "");
      label.onclick = () => this.game.fetchNode(name);
      return this.#branch(name, depth, label);
    });
    return html("ul", {}, this.#branch(REALITY, 0, realityLabel), ...rows);
  }

  /** @param {string} name @param {number} depth @param {HTMLElement} label */
  #branch(name, depth, label) {
    const isHere = name === this.game.view.node;
    const row = html("li", { "aria-level": `${depth + 1}`, "aria-current": `${isHere}` }, label);
    row.classList.toggle("nested", depth > 1);
    row.style.setProperty("--depth", `${Math.min(depth, DEEPEST_INDENT)}`);
    if (isHere && name !== REALITY) row.append(buttonRow(this.whatIf.choices()));
    return row;
  }

  #settled() {
    const settled = this.game.view.hypotheses.filter(({ status }) => status !== "open");
    const rows = settled.map((hypothesis) => {
      const label = labelOf(hypothesis, hypothesis.status);
      label.onclick = () => this.whatIf.hints.why(hypothesis.name);
      return html("li", {}, label);
    });
    const details = html("details", this.#showsSettled ? { open: "" } : {});
    details.append(html("summary", {}, `${settled.length} settled`), html("ul", {}, ...rows));
    details.ontoggle = () => (this.#showsSettled = details.hasAttribute("open"));
    return settled.length ? [details] : [];
  }

  /** Mark on the board this node's assumptions and, fainter, its children's.
   * @param {Api.HypothesisView[]} open @param {string} node */
  #pin(open, node) {
    const lineage = [node];
    for (const { name, parent } of open.toReversed()) if (lineage.includes(name)) lineage.push(parent);
    const shown = open.filter(({ name, parent }) => lineage.includes(name) || parent === node);
    const signature = `${[node, shown.map(({ name, place }) => [name, place])]}`;
    if (signature === this.#pinned) return;
    this.#pinned = signature;
    this.view.pin(
      shown.map(({ name, place }, order) => {
        const site = this.view.sites.all[place];
        const earlierCount = shown.slice(0, order).filter((other) => other.place === place).length;
        return [site, (corner) => [pinOf(site, corner, name, earlierCount, lineage.includes(name))]];
      }),
    );
  }
}

/** Only along the strip of a phone: scrolling down would hide the notices. */
function revealPresent() {
  const [tree, present] = [byId("tree"), byId("tree").querySelector("[aria-current=true]")];
  const overhang = (present?.getBoundingClientRect().right ?? 0) - tree.getBoundingClientRect().right;
  tree.scrollLeft = Math.max(0, tree.scrollLeft + overhang);
}

/** @param {Api.HypothesisView} hypothesis @param {string} flag */
function labelOf({ name, statement }, flag) {
  const words = [html("b", { class: "visually-hidden" }, `What-if ${name}: `), html("span", {}, statement)];
  const label = html("button", { type: "button", title: statement }, emblemIcon(name), ...words);
  if (flag) label.append(html("em", { class: flag }, flag));
  return label;
}

/** In a cell's corner, or beside a line and off its middle, where a clue would be.
 * @param {Site} site @param {Point} corner @param {string} name
 * @param {number} earlierCount @param {boolean} isInForce */
function pinOf({ look: { area } }, corner, name, earlierCount, isInForce) {
  const [left, top, right, bottom] = area.points;
  const aside = area.kind === "line" ? 0.22 : 0;
  const [x, y] = aside ? [(left + right) / 2, (top + bottom) / 2] : [0.1, 0.1];
  const along = earlierCount * 2.1 * EMBLEM_SCALE - aside * 1.2;
  const [dx, dy] = left === right ? [aside, along] : [along, -aside];
  const transform = `translate(${corner.x + x + dx} ${corner.y + y + dy}) scale(${EMBLEM_SCALE})`;
  const pin = svgElement("g", { transform, opacity: isInForce ? 1 : 0.6 });
  pin.append(drawEmblem(name));
  return pin;
}
