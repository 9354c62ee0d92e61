// The digit pad, which also counts how many of each digit are still to be placed.

import { valuesIn } from "../board/scene.js";
import { html, setText } from "../util/dom.js";
import { HOLD_MS } from "./pointer.js";

export const ERASE = 0;
const UNWRITTEN = 1;

/** The digit written in a cell, or 0. @param {number} mask */
export const digitIn = (mask) => (mask & UNWRITTEN ? 0 : (valuesIn(mask)[0] ?? 0));

export class DigitPad {
  /** @param {HTMLElement} parent @param {number} side @param {(digit: number, isNote: boolean) => void} pick */
  constructor(parent, side, pick) {
    this.keys = Array.from({ length: side }, (_, n) => n + 1).map((digit) => {
      const left = html("small");
      const button = html("button", { type: "button" }, `${digit} `, left);
      listen(button, (isNote) => pick(digit, isNote));
      return { digit, button, left };
    });
    this.eraser = html("button", { type: "button", class: "eraser" }, "Erase");
    listen(this.eraser, () => pick(ERASE, false));
    const group = { class: "digits", role: "group", "aria-label": "Digits" };
    const element = html("div", group, ...this.keys.map((key) => key.button), this.eraser);
    element.classList.toggle("many", side > 9);
    element.style.setProperty("--across", `${side > 9 ? Math.ceil(side / 2) : side}`);
    parent.append(element);
  }

  /** @param {number[]} digits  Each cell's. @param {number | null} armed @param {string} lastKey  Its words. */
  show(digits, armed, lastKey = "Erase") {
    setText(this.eraser, lastKey);
    for (const { digit, button, left } of this.keys) {
      const count = Math.max(0, this.keys.length - digits.filter((other) => other === digit).length);
      left.textContent = count ? `${count}` : "";
      button.classList.toggle("spent", !count);
      button.ariaLabel = `${digit}, ${count} left`;
      button.ariaPressed = `${digit === armed}`;
    }
    this.eraser.ariaPressed = `${armed === ERASE}`;
  }
}

/** A long press, a right click or Shift asks for a note.
 * @param {HTMLElement} button @param {(isNote: boolean) => void} pick */
function listen(button, pick) {
  let [timer, isHeld] = [0, false];
  button.addEventListener("pointerdown", (event) => {
    isHeld = false;
    if (event.button === 2) pick(true);
    if (event.pointerType === "mouse") return;
    timer = setTimeout(() => {
      isHeld = true;
      pick(true);
    }, HOLD_MS);
  });
  for (const ending of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(ending, () => clearTimeout(timer));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !isHeld) pick(event.shiftKey);
  });
}
