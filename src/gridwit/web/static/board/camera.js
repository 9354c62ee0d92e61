// Zooms and pans a board by moving its view box.

/** @import { Place, Point } from "./scene.js" */
/** @import { BoardView } from "./view.js" */

/** A small board stops growing here, so that it does not look like a toy. */
const LARGEST_FITTED_CELL_PX = 108;
const LARGEST_CELL_PX = 120;
const COMFORTABLE_CELL_PX = 30;
/** At this size the smallest labels of a drawing can be read. */
const LEGIBLE_CELL_PX = 46;
const ROOM_ROUND_DRAWING = 1;

/** @param {number} value @param {number} low @param {number} high */
const clamped = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  onChange = () => {};
  #zoom = 1;
  #centre = { x: 0, y: 0 };

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    new ResizeObserver(() => this.update()).observe(view.svg);
    this.update();
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** Whether the whole board fits only with cells that are hard to hit. */
  get isCramped() {
    return this.#fittedCellPx < COMFORTABLE_CELL_PX;
  }

  get cellPx() {
    return this.#fittedCellPx * this.#zoom;
  }

  get #frame() {
    return this.view.svg.getBoundingClientRect();
  }

  get #fittedCellPx() {
    const [frame, { width, height }] = [this.#frame, this.view.bounds];
    return Math.min(frame.width / width, frame.height / height, LARGEST_FITTED_CELL_PX) || 1;
  }

  /** Keeps the zoom buttons out of sight while they are not needed. @param {HTMLElement} buttons */
  showButtons(buttons) {
    this.onChange = () => {
      buttons.hidden = !this.isCramped && !this.isZoomed;
      buttons.classList.toggle("is-zoomed", this.isZoomed);
    };
  }

  /** The point of the drawing under a point of the window. @param {Point} client */
  pointAt(client) {
    const [frame, cellPx] = [this.#frame, this.cellPx];
    return {
      x: this.#centre.x + (client.x - frame.x - frame.width / 2) / cellPx,
      y: this.#centre.y + (client.y - frame.y - frame.height / 2) / cellPx,
    };
  }

  /** @param {number} factor @param {Point} [client]  The point of the window that stays still. */
  zoomBy(factor, client) {
    const still = client ? this.pointAt(client) : this.#centre;
    const zoom = clamped(this.#zoom * factor, 1, LARGEST_CELL_PX / this.#fittedCellPx);
    const share = this.#zoom / zoom;
    this.#centre = {
      x: still.x + (this.#centre.x - still.x) * share,
      y: still.y + (this.#centre.y - still.y) * share,
    };
    this.#zoom = zoom;
    this.update();
  }

  fit() {
    this.zoomBy(0);
  }

  /** Move the board by this many pixels. @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    const cellPx = this.cellPx;
    this.#centre = { x: this.#centre.x - dx / cellPx, y: this.#centre.y - dy / cellPx };
    this.update();
  }

  /** Pan just enough to bring the surroundings of a place into view. @param {Place} place */
  reveal([column, row]) {
    const { x, y } = this.view.scrolled({ x: column + 0.5, y: row + 0.5 });
    const [frame, cellPx] = [this.#frame, this.cellPx];
    const [across, down] = [frame.width, frame.height].map((px) => Math.max(0, px / cellPx / 2 - 1.5));
    const { room } = this.view.margins;
    this.#centre = {
      x: clamped(this.#centre.x, x - across, x + across - room.x),
      y: clamped(this.#centre.y, y - down, y + down - room.y),
    };
    this.update();
  }

  /** Show all of a drawing and, on a cramped board, come near enough to read it.
   * @param {{x: number, y: number, width: number, height: number}} box */
  frame({ x, y, width, height }) {
    if (this.view.isScrolled) return;
    const [frame, room] = [this.#frame, 2 * ROOM_ROUND_DRAWING];
    // With clues outside the grid, a drawing is about a whole line, and has no small labels.
    const isSmall = this.isCramped && !this.view.scene.clue_room;
    const wantedPx = Math.max(this.cellPx, isSmall ? LEGIBLE_CELL_PX : 0);
    this.zoomBy(Math.min(wantedPx, frame.width / (width + room), frame.height / (height + room)) / this.cellPx);
    const [across, down] = [frame.width / this.cellPx - width, frame.height / this.cellPx - height].map(
      (spare) => Math.max(0, spare - room) / 2,
    );
    const middle = { x: x + width / 2, y: y + height / 2 };
    this.#centre = {
      x: clamped(this.#centre.x, middle.x - across, middle.x + across),
      y: clamped(this.#centre.y, middle.y - down, middle.y + down),
    };
    this.update();
  }

  /** Call after the view's bounds change. */
  update() {
    const [frame, cellPx, bounds] = [this.#frame, this.cellPx, this.view.bounds];
    const [width, height] = [frame.width / cellPx, frame.height / cellPx];
    this.#centre = {
      x: keptOnBoard(this.#centre.x, bounds.x, bounds.width, width),
      y: keptOnBoard(this.#centre.y, bounds.y, bounds.height, height),
    };
    const [left, top] = [this.#centre.x - width / 2, this.#centre.y - height / 2];
    const [{ svg }, viewBox] = [this.view, `${left} ${top} ${width} ${height}`];
    // Even an unchanged view box would lay out every shape again.
    if (svg.getAttribute("viewBox") !== viewBox) svg.setAttribute("viewBox", viewBox);
    this.view.margins.follow({ x: left, y: top });
    this.onChange();
  }
}

/** @param {number} centre @param {number} start @param {number} length @param {number} seen */
function keptOnBoard(centre, start, length, seen) {
  const [middle, slack] = [start + length / 2, Math.max(0, (length - seen) / 2)];
  return clamped(centre, middle - slack, middle + slack);
}
