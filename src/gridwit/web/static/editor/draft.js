// A draft, and its sheet: the empty board of its size, which says where clues go and how they are written as text.

import { requestOrThrow } from "../util/http.js";

/** @import { Place } from "../board/scene.js" */

/**
 * @typedef {{width: number, height: number, switches: string[]}} Form
 * @typedef {Form & {clues: Map<string, string>, plan?: Map<string, string>, id?: symbol}} Draft
 *   Signs by place. It keeps those beyond its edge, for when it grows again. Its id lasts through edits.
 * @typedef {{input_family: string, scene: Api.SceneJson, slots: [lead: string, signs: string[]][],
 *   keys: string[]}} Sheet
 *   A slot's index is that of its site, and of its key in a draft. Its first sign stands for no clue.
 */

/** @param {Api.DraftJson} written @returns {Draft} */
export const draftFrom = (written) => ({
  ...written,
  clues: new Map(written.clues.map(([at, sign]) => [`${at}`, sign])),
});

/** @param {string} genre @param {string} text  A spelling, or anything pasted. */
export const readDraft = async (genre, text) =>
  draftFrom(await requestOrThrow("POST", `/page/edit/${genre}/read`, { text }));

/** @type {Map<string, Sheet>} */
const sheets = new Map();

/** @param {string} genre @param {Form} [form]  Or the genre's usual one. @returns {Promise<Sheet>} */
export async function sheetFor(genre, form) {
  const query = new URLSearchParams(form?.switches.map((name) => ["switch", name]));
  if (form) query.set("size", `${form.width}x${form.height}`);
  const path = `/page/edit/${genre}/sheet?${query}`;
  const sheet = sheets.get(path) ?? (await requestOrThrow("GET", path));
  sheet.keys ??= sheet.scene.sites.map((/** @type {number[]} */ site) => `${site.slice(1)}`);
  sheets.set(path, sheet);
  return sheet;
}

/** The index of the sign in each slot. @param {Sheet} sheet @param {Draft["clues"]} clues */
export const valuesOn = ({ keys, slots }, clues) =>
  slots.map(([, signs], index) => Math.max(0, signs.indexOf(clues.get(keys[index]) ?? "")));

/** @param {Sheet} sheet @param {number[]} values */
export const spelled = ({ slots }, values) => slots.map(([lead, signs], index) => lead + signs[values[index]]).join("");

/** The places whose clues differ. @param {Draft} one @param {Draft} other @returns {Place[]} */
export function changesBetween(one, other) {
  const keys = [...new Set([...one.clues.keys(), ...other.clues.keys()])];
  return keys.filter((key) => one.clues.get(key) !== other.clues.get(key)).map((key) => key.split(",").map(Number));
}
