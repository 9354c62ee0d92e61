// A scene as `gridwit.model.scene` writes it, and the geometry that needs no page.

/**
 * @typedef {number[]} Place
 * @typedef {{x: number, y: number}} Point
 * @typedef {{index: number, at: Place, look: Api.LookJson}} Site
 *   A place, whose `index` is its index in a position, or a landmark after the last place.
 * @typedef {Record<string, number>} Notes
 */

const [NEXT_VALUE, NOTED_TEXT] = ["#", "$"];
export const LONGEST_TEXT = 16;

/** @param {string} name @param {Place} at */
export const noteKey = (name, at) => `${name}@${at}`;

/** The notes that hold a text's signs, a code point in each. @param {string} name */
export const textNames = (name) => Array.from({ length: LONGEST_TEXT }, (_, n) => (n ? `${name}-${n}` : name));

/** @param {(name: string) => number} noteNamed @param {string} name */
export function notedText(noteNamed, name) {
  const points = noteNamed(name) ? [...textNames(name).map(noteNamed), 0] : [0];
  return String.fromCodePoint(...points.slice(0, points.indexOf(0)));
}

/** @param {number} value @param {number} size */
export const wrapped = (value, size) => ((value % size) + size) % size;

/** @param {number} mask */
export function valuesIn(mask) {
  const values = [];
  for (let value = 0; mask >> value > 0; value++) if ((mask >> value) & 1) values.push(value);
  return values;
}

/** @param {Api.WhenJson} when @param {number} value */
function holds(when, value) {
  if ((value & when.bits) !== when.equal || when.unless.includes(value)) return false;
  return when.size === null || when.size === valuesIn(value).length;
}

/**
 * The faces that a site shows, with its notes' values filled in.
 * @param {Site} site @param {number} mask @param {Notes} notes
 * @returns {Api.FaceJson[]}
 */
export function facesOf(site, mask, notes) {
  return site.look.faces.flatMap((face) => {
    const note = face.note ? (notes[noteKey(face.note, site.at)] ?? 0) : 0;
    if (!holds(face.mask, mask) || !holds(face.noted, note)) return [];
    if (face.note && face.name === NOTED_TEXT) {
      const text = notedText((name) => notes[noteKey(name, site.at)] ?? 0, face.note);
      const shapes = face.shapes.map((shape) => ({
        ...shape,
        text,
        size: shape.size * Math.min(1, 1.9 / [...text].length),
      }));
      return [{ ...face, name: text, shapes }];
    }
    const values = valuesIn(note);
    const name = face.name.replace(NEXT_VALUE, values.join(" "));
    const shapes = face.shapes.map((shape) =>
      shape.text === NEXT_VALUE ? { ...shape, text: `${values.shift()}` } : shape,
    );
    return [{ ...face, name, shapes }];
  });
}

/** @param {Site[]} sites */
export const placesOf = (sites) => sites.map((site) => site.at);

/** Such as r2c5. @param {Place} cell */
export const cellName = ([x, y]) => `r${y + 1}c${x + 1}`;

/** What a site is called in a sentence. @param {Site} site */
export function nameOf({ at, look }) {
  return look.name.replace("{from}", cellName(at)).replace("{to}", cellName(at.slice(-2)));
}

/** The middle of a site's area. @param {Site} site @param {Point} corner  Where its first point is drawn. */
export function middleOf({ at, look }, corner = { x: at[0], y: at[1] }) {
  const [left, top, right = left, bottom = top] = look.area.points;
  return { x: corner.x + (left + right) / 2, y: corner.y + (top + bottom) / 2 };
}

/** How far a point is from a site's box, line or centre. @param {Site} site @param {Point} point */
export function distanceTo({ at, look }, point) {
  const [x, y] = [point.x - at[0], point.y - at[1]];
  const [left, top, right = left, bottom = top] = look.area.points;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** A scene's sites, found by index, by place, or by where a pointer is. */
export class Sites {
  /** @type {Map<string, Site[]> | null} The sites within reach of each cell, made when needed. */
  #nearCell = null;

  /** @param {Api.SceneJson} scene */
  constructor(scene) {
    this.scene = scene;
    /** @type {Site[]} */
    this.all = scene.sites.map(([look, ...at], index) => ({ index, at, look: scene.looks[look] }));
    this.byPlace = new Map(this.all.map((site) => [`${site.at}`, site]));
  }

  /** @param {Place} place */
  at(place) {
    return this.byPlace.get(`${place}`);
  }

  /** @param {Place[]} places */
  among(places) {
    return places.flatMap((place) => this.at(place) ?? []);
  }

  /** @param {number[]} indexes */
  placesAt(indexes) {
    return indexes.map((index) => this.all[index].at);
  }

  /** @param {Site} site */
  isPlace(site) {
    return site.index < this.scene.opening.length;
  }

  /** The sites that a pointer hits, nearest first. @param {Point} point */
  hit(point) {
    this.#nearCell ??= this.#sortIntoCells();
    const { width, height, wraps } = this.scene;
    const { x, y } = point;
    const images = wraps ? [point, { x: x + width, y }, { x, y: y + height }] : [point];
    return images
      .flatMap((image) =>
        (this.#nearCell?.get(`${Math.floor(image.x)},${Math.floor(image.y)}`) ?? []).map((site) => ({
          site,
          distance: distanceTo(site, image),
        })),
      )
      .filter(({ site, distance }) => distance <= site.look.reach)
      .sort((one, other) => one.distance - other.distance)
      .map(({ site }) => site);
  }

  /** The nearest place that lies between two points, such as an edge. @param {Point} point */
  spanAt(point) {
    return this.hit(point).find((site) => site.at.length === 4 && this.isPlace(site));
  }

  /** The place that leads that way from a dot, an island or a tile. @param {Site} node @param {number[]} direction */
  spanFrom({ at: [x, y] }, [dx, dy]) {
    const end = dx + dy > 0 ? 0 : 2;
    const leaves = (/** @type {Site} */ { at }) => at[end] === x && at[end + 1] === y && (at[1] === at[3]) === !dy;
    return this.all.find((site) => site.at.length === 4 && this.isPlace(site) && leaves(site));
  }

  #sortIntoCells() {
    /** @type {Map<string, Site[]>} */
    const cells = new Map();
    for (const site of this.all) {
      const { area, reach } = site.look;
      const [left, top, right = left, bottom = top] = area.points;
      for (let y = Math.floor(top - reach); y < bottom + reach; y++) {
        for (let x = Math.floor(left - reach); x < right + reach; x++) {
          const key = `${site.at[0] + x},${site.at[1] + y}`;
          if (!cells.get(key)?.push(site)) cells.set(key, [site]);
        }
      }
    }
    return cells;
  }
}
