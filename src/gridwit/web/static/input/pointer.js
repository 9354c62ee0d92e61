// Turns the mouse and fingers into taps, long presses, drags, pinches and pans.
// Nothing is committed until the pointer lifts, so a second finger can always cancel it.

/** @import { Camera } from "../board/camera.js" */
/** @import { Place, Point } from "../board/scene.js" */

/**
 * @typedef {{point: Point, isTouch: boolean, isRight: boolean, isMiddle: boolean, shift: boolean,
 *   ctrl: boolean}} Press
 * @typedef {(point: Point, client: Point) => void} Drag  Follows the pointer until it lifts.
 * @typedef {{press: Press, client: Point, timer: number, isHeld: boolean, drag?: Drag}} Stroke
 *
 * @typedef {object} Recogniser  Turns presses and keys into the intents of one input family.
 * @property {(press: Press) => void} tap
 * @property {(press: Press) => boolean} [hold]  False leaves a long press to count as a tap.
 * @property {(press: Press) => Drag | null} [drag]  Null leaves the drag to move the board.
 * @property {(point: Point | null) => void} [hover]
 * @property {(event: KeyboardEvent) => boolean} key  Returns whether the key was used.
 *
 * @typedef {object} StrokeListener  Follows each stroke, from press to release.
 * @property {(point: Point) => void} [onPoint]  Wherever the player points or presses.
 * @property {() => void} [onDragStart]  What a long press has done should be dropped.
 * @property {() => void} [onProgress]
 * @property {() => void} [onEnd]
 * @property {() => void} [onCancel]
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

/** @param {Point} point @returns {Place} */
export const cellAt = ({ x, y }) => [Math.floor(x), Math.floor(y)];

/**
 * A drag that visits every point on its way, however few of them the browser reports.
 * @param {Point} start @param {(point: Point) => void} visit @returns {Drag}
 */
export function traced(start, visit) {
  let last = start;
  return (point) => {
    const [dx, dy] = [point.x - last.x, point.y - last.y];
    const steps = Math.ceil(Math.hypot(dx, dy) * 10) || 1;
    for (let n = 0; n <= steps; n++) visit({ x: last.x + (dx * n) / steps, y: last.y + (dy * n) / steps });
    last = point;
  };
}

export class Pointer {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** @type {Stroke | null} */
  #stroke = null;

  /** @param {Camera} camera @param {Recogniser} input @param {StrokeListener} listener */
  constructor(camera, input, listener) {
    this.camera = camera;
    this.view = camera.view;
    this.input = input;
    this.listener = listener;
    const { svg } = camera.view;
    for (const name of /** @type {const} */ (["pointerdown", "pointermove"])) {
      svg.addEventListener(name, (event) => listener.onPoint?.(this.#pointAt(clientOf(event))));
    }
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#release(event));
    svg.addEventListener("pointercancel", (event) => {
      this.#down.delete(event.pointerId);
      this.#cancel();
    });
    svg.addEventListener("pointerleave", () => input.hover?.(null));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    // Otherwise a quick stroke starts an unseen fling, and the next tap on a button only stops it.
    svg.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {Point} client */
  #pointAt(client) {
    return this.view.scrolled(this.camera.pointAt(client), -1);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const client = clientOf(event);
    this.view.svg.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, client);
    if (this.#down.size > 1) return this.#cancel();
    this.view.light("cursor", []);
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
    this.#stroke.isHeld = this.input.hold?.(this.#stroke.press) ?? false;
    this.listener.onProgress?.();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [client, last] = [clientOf(event), this.#down.get(event.pointerId)];
    if (!last) return this.input.hover?.(this.#pointAt(client));
    this.#down.set(event.pointerId, client);
    const other = [...this.#down.values()].find((finger) => finger !== client);
    if (other) this.#pinch(last, client, other);
    else if (this.#stroke) this.#extend(this.#stroke, client);
  }

  /** @param {Stroke} stroke @param {Point} client */
  #extend(stroke, client) {
    const { camera, listener } = this;
    if (!stroke.drag) {
      if (apart(client, stroke.client) < Math.max(SLOP.px, SLOP.cells * camera.cellPx)) return;
      clearTimeout(stroke.timer);
      listener.onDragStart?.();
      this.input.hover?.(null);
      const drawn = stroke.press.isMiddle ? null : this.input.drag?.(stroke.press);
      stroke.drag = drawn ?? this.#pan(stroke.client);
    }
    stroke.drag(this.#pointAt(client), client);
    listener.onProgress?.();
  }

  /** A drag that draws nothing moves the board, or rolls a wrapping one round.
   * @param {Point} start @returns {Drag} */
  #pan(start) {
    const { camera, view } = this;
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
    const { camera } = this;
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
    if (!stroke.drag && !stroke.isHeld) this.input.tap(stroke.press);
    this.listener.onEnd?.();
  }

  #cancel() {
    clearTimeout(this.#stroke?.timer);
    this.#stroke = null;
    this.listener.onCancel?.();
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    const { camera } = this;
    if (event.ctrlKey) camera.zoomBy(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), clientOf(event));
    else if (camera.isZoomed) camera.panBy(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }
}
