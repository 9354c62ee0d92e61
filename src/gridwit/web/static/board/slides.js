// Plays slides, as `gridwit.model.slides` writes them: hints, lessons, a brawl's review and the write-up.

/** @import { Picture, Tone } from "./view.js" */

export class SlidePlayer {
  /** @type {Api.Slide[]} */
  slides = [];
  index = 0;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {(slide: Api.Slide, isForward: boolean) => void} onSlide
   * @param {(slide: Api.Slide, index: number) => number} duration_ms  How long a slide stays while playing.
   */
  constructor(onSlide, duration_ms = () => 0) {
    this.onSlide = onSlide;
    this.duration_ms = duration_ms;
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  get isAtEnd() {
    return this.index === this.slides.length - 1;
  }

  /** @param {Api.Slide[]} slides */
  load(slides, index = 0) {
    [this.slides, this.index] = [slides, index];
    this.goTo(index);
  }

  /** @param {number} index  One that is out of range means the nearest slide. */
  goTo(index, keepsPlaying = false) {
    this.pause();
    const isForward = index > this.index;
    this.index = Math.max(0, Math.min(index, this.slides.length - 1));
    const slide = this.slides[this.index];
    if (!slide) return;
    if (keepsPlaying && !this.isAtEnd) {
      this.#timer = setTimeout(() => this.goTo(this.index + 1, true), this.duration_ms(slide, this.index));
    }
    this.onSlide(slide, isForward);
  }

  /** @param {number} count  Negative to go back. */
  step(count) {
    this.goTo(this.index + count);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** By place, the masks that the slides so far have proved. */
  proved() {
    /** @type {Map<number, number>} */
    const masks = new Map();
    for (const [place, mask] of this.#marksByDepth(false)[0]) masks.set(place, (masks.get(place) ?? -1) & mask);
    return masks;
  }

  /**
   * The board at the present slide.
   * @param {Picture} start @param {number[]} opening @param {(depth: number) => Tone} toneAt
   */
  pictureOver(start, opening, toneAt = (depth) => (depth ? `what-if-${depth}` : "own")) {
    const [position, tones] = [[...start.position], { ...start.tones }];
    this.#marksByDepth(true).forEach((marks, depth) => {
      for (const [place, mask] of marks) {
        // A mark that contradicts the board replaces what was there, so that the contradiction can be seen.
        const narrowed = position[place] & mask || opening[place] & mask;
        if (narrowed !== position[place]) tones[place] = toneAt(depth);
        position[place] = narrowed;
      }
    });
    return { ...start, position, tones };
  }

  /** The marks in force: those proved, then those under each open supposition. @param {boolean} withShown */
  #marksByDepth(withShown) {
    /** @type {Api.Slide["marks"][]} */
    const layers = [[]];
    for (const { depth, marks, shown } of this.slides.slice(0, this.index + 1)) {
      layers.length = depth + 1;
      layers[depth] ??= [];
      layers[depth].push(...(withShown ? shown : []), ...marks);
    }
    return layers;
  }
}
