// The time spent on a puzzle. It counts only while the tab is in sight.

export class Timer {
  #banked_ms = 0;
  /** @type {number | null} */
  #since_ms = null;
  #isRunning = false;

  /** @param {HTMLElement} face */
  constructor(face) {
    document.addEventListener("visibilitychange", () => this.run(this.#isRunning));
    setInterval(() => {
      if (face.textContent !== this.text) face.textContent = this.text;
    }, 200);
  }

  get elapsed_ms() {
    return this.#banked_ms + (this.#since_ms === null ? 0 : performance.now() - this.#since_ms);
  }

  /** Such as 4:07 or 1:04:07. */
  get text() {
    const seconds = Math.floor(this.elapsed_ms / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
    return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked_ms = this.elapsed_ms;
    this.#isRunning = isRunning;
    this.#since_ms = isRunning && !document.hidden ? performance.now() : null;
  }
}
