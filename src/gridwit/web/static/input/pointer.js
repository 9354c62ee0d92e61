// Turns the mouse and fingers into taps, long presses, drags, pinches and pans.
// Nothing is committed until the pointer lifts, so a second finger can always call it off.

/** @import { Point } from "../board/scene.js" */
/** @import { Drag, Gestures, Press, Table } from "../play/controls/controls.js" */

/**
 * @typedef {{press: Press, client: Point, timer: number, isHeld: boolean, drag?: Drag}} Stroke
 * @typedef {Pick<Table, "view" | "camera"> &
 *   {pen: Pick<Table["pen"], "show" | "discard" | "commit" | "lift">}} Surface
 */

export const HOLD_MS = 400;
/** A pointer may wander this far, in cells or pixels, and still tap. */
const SLOP = { cells: 0.28, px: 6 };
const WHEEL_PX_PER_DOUBLING = 200;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** @param {MouseEvent} event */
const clientOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Point} one @param {Point} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class Pointer {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** @type {Stroke | null} */
  #stroke = null;

  /**
   * @param {Surface} table
   * @param {Pick<Gestures, "tap" | "hold" | "drag" | "hover">} gestures
   * @param {(point: Point) => void} onPoint  Told wherever the player points or presses.
   */
  constructor(table, gestures, onPoint) {
    this.table = table;
    this.gestures = gestures;
    const { svg } = table.view;
    for (const name of /** @type {const} */ (["pointerdown", "pointermove"])) {
      svg.addEventListener(name, (event) => onPoint(this.#pointAt(clientOf(event))));
    }
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#release(event));
    svg.addEventListener("pointercancel", (event) => {
      this.#down.delete(event.pointerId);
      this.#callOff();
    });
    svg.addEventListener("pointerleave", () => gestures.hover?.(null));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    // Otherwise a quick stroke starts an unseen fling, and the next tap on a button only stops it.
    svg.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {Point} client */
  #pointAt(client) {
    return this.table.view.scrolled(this.table.camera.pointAt(client), -1);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const client = clientOf(event);
    this.table.view.svg.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, client);
    if (this.#down.size > 1) return this.#callOff();
    this.table.view.light("cursor", []);
    const press = {
      point: this.#pointAt(client),
      isTouch: event.pointerType !== "mouse",
      isRight: event.button === RIGHT_BUTTON,
      isMiddle: event.button === MIDDLE_BUTTON,
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
    };
    const timer = press.isTouch ? setTimeout(() => this.#hold(), HOLD_MS) : 0;
    this.#stroke = { press, client, timer, isHeld: false };
  }

  #hold() {
    if (!this.#stroke) return;
    this.#stroke.isHeld = this.gestures.hold?.(this.#stroke.press) ?? false;
    this.table.pen.show();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [client, last] = [clientOf(event), this.#down.get(event.pointerId)];
    if (!last) return this.gestures.hover?.(this.#pointAt(client));
    this.#down.set(event.pointerId, client);
    const other = [...this.#down.values()].find((finger) => finger !== client);
    if (other) this.#pinch(last, client, other);
    else if (this.#stroke) this.#extend(this.#stroke, client);
  }

  /** @param {Stroke} stroke @param {Point} client */
  #extend(stroke, client) {
    const { camera, pen } = this.table;
    if (!stroke.drag) {
      if (apart(client, stroke.client) < Math.max(SLOP.px, SLOP.cells * camera.cellPx)) return;
      clearTimeout(stroke.timer);
      pen.discard();
      this.gestures.hover?.(null);
      const drawn = stroke.press.isMiddle ? null : this.gestures.drag?.(stroke.press);
      stroke.drag = drawn ?? this.#pan(stroke.client);
    }
    stroke.drag(this.#pointAt(client), client);
    pen.show();
  }

  /** A drag that draws nothing moves the board, or rolls a wrapping one round.
   * @param {Point} start @returns {Drag} */
  #pan(start) {
    const { camera, view } = this.table;
    let last = start;
    return (_, client) => {
      const [dx, dy] = [client.x - last.x, client.y - last.y];
      if (view.scene.wraps && !camera.isZoomed) {
        const { cellPx } = camera;
        const [across, down] = [Math.round(dx / cellPx), Math.round(dy / cellPx)];
        view.scrollBy(across, down);
        last = { x: last.x + across * cellPx, y: last.y + down * cellPx };
      } else {
        camera.panBy(dx, dy);
        last = client;
      }
    };
  }

  /** @param {Point} from @param {Point} to @param {Point} other  The finger that stayed. */
  #pinch(from, to, other) {
    const { camera } = this.table;
    camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoomBy(Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)), middle);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#down.delete(event.pointerId);
    const stroke = this.#stroke;
    if (!stroke) return;
    clearTimeout(stroke.timer);
    this.#stroke = null;
    if (!stroke.drag && !stroke.isHeld) this.gestures.tap(stroke.press);
    this.table.pen.commit();
  }

  #callOff() {
    clearTimeout(this.#stroke?.timer);
    this.#stroke = null;
    this.table.pen.lift();
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    const { camera } = this.table;
    if (event.ctrlKey) camera.zoomBy(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), clientOf(event));
    else if (camera.isZoomed) camera.panBy(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }
}
