// Turns a picture, an emoji or a few letters into filled cells. Nothing leaves the browser.

/** @typedef {ImageBitmap | HTMLCanvasElement} Source */

const [TEXT_PX, SAMPLED_PX, SAMPLES_PER_CELL] = [200, 400, 4];
const LEAST_DETAIL = 0.22;

/** @param {number} width @param {number} height */
function canvasOf(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** @param {string} words @returns {Source} */
export function lettering(words) {
  const pen = canvasOf(TEXT_PX * (1 + 1.5 * [...words].length), 2 * TEXT_PX);
  pen.font = `700 ${TEXT_PX}px Outfit, sans-serif`;
  pen.fillText(words, TEXT_PX / 2, 1.3 * TEXT_PX);
  return pen.canvas;
}

/** Each pixel's opacity and lightness, from 0 to 1. @param {CanvasRenderingContext2D} pen */
function pixelsOf(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return Array.from({ length: data.length / 4 }, (_, n) => ({
    opacity: data[4 * n + 3] / 255,
    light: (0.3 * data[4 * n] + 0.59 * data[4 * n + 1] + 0.11 * data[4 * n + 2]) / 255,
  }));
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** A cut-out is filled but for its details. Any other picture is filled where it is darker.
 * @param {ReturnType<typeof pixelsOf>} pixels @returns {boolean[]} */
function inkOf(pixels) {
  const lights = pixels.flatMap(({ opacity, light }) => (opacity > 0.5 ? light : [])).sort((one, other) => one - other);
  if (lights.length < 0.97 * pixels.length) {
    const usual = lights[lights.length >> 1];
    return pixels.map(({ opacity, light }) => opacity > 0.5 && Math.abs(light - usual) < LEAST_DETAIL);
  }
  let middle = mean(lights);
  for (let round = 0; round < 8; round++) {
    const sides = [lights.filter((light) => light < middle), lights.filter((light) => light >= middle)];
    middle = mean(sides.map(mean));
  }
  return pixels.map(({ light }) => light < middle);
}

/** The ink alone, with no margin. @param {Source} source */
function silhouetteOf(source) {
  const scale = SAMPLED_PX / Math.max(source.width, source.height);
  const [width, height] = [source.width, source.height].map((side) => Math.ceil(side * scale));
  const pen = canvasOf(width, height);
  pen.drawImage(source, 0, 0, width, height);
  const inked = inkOf(pixelsOf(pen)).flatMap((isInk, n) => (isInk ? [[n % width, Math.floor(n / width)]] : []));
  if (!inked.length) return null;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    inked.reduce(([low, high], at) => [Math.min(low, at[axis]), Math.max(high, at[axis])], [Infinity, 0]),
  );
  const cropped = canvasOf(right - left + 1, bottom - top + 1);
  for (const [x, y] of inked) cropped.fillRect(x - left, y - top, 1, 1);
  return cropped.canvas;
}

/** For each cell, row by row, whether it is filled. Null if there is nothing to see.
 * @param {Source} source @param {{width: number, height: number}} size */
export function traced(source, { width, height }) {
  const ink = silhouetteOf(source);
  if (!ink) return null;
  const fine = canvasOf(SAMPLES_PER_CELL * width, SAMPLES_PER_CELL * height);
  const scale = Math.min(fine.canvas.width / ink.width, fine.canvas.height / ink.height);
  const [across, down] = [ink.width * scale, ink.height * scale];
  fine.drawImage(ink, (fine.canvas.width - across) / 2, (fine.canvas.height - down) / 2, across, down);
  const cells = canvasOf(width, height);
  cells.drawImage(fine.canvas, 0, 0, width, height);
  return pixelsOf(cells).map(({ opacity }) => opacity >= 0.5);
}
