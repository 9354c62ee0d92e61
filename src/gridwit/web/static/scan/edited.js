// Carries a puzzle under review to the editor, and what the editor makes of it back to its scan.

import { readDraft } from "../editor/draft.js";
import { getStored, setStored } from "../util/storage.js";

/** @import { Draft } from "../editor/draft.js" */

/**
 * @typedef {{path: string, spelling: string, isTaken: boolean}} Edit
 *   The editor's version of the puzzle at `path`, and whether the scan has taken it in.
 */

const MOST_KEPT = 10;

/** @returns {Edit[]} */
const edits = () => getStored("edits", []);

/** @param {string} path */
export const editOf = (path) => edits().find((edit) => edit.path === path);

/** @param {string} path */
export const hasNewEdit = (path) => editOf(path)?.isTaken === false;

/** @param {string} path @param {string} spelling */
export function keepEdit(path, spelling, isTaken = false) {
  const others = edits().filter((edit) => edit.path !== path);
  setStored("edits", [{ path, spelling, isTaken }, ...others].slice(0, MOST_KEPT));
}

/** The editor's version, if it has another size than the reading, whose cells it then replaces.
 * @param {string} path @param {string} genre @param {Draft} read */
export async function resized(path, genre, read) {
  const edit = editOf(path);
  const draft = edit && (await readDraft(genre, edit.spelling));
  return draft && (draft.width !== read.width || draft.height !== read.height) ? draft : null;
}

/** @param {string} path @param {string} genre @param {string} puzzle */
export function editorAddress(path, genre, puzzle) {
  const [, scan, number] = path.match(/scans\/(.+)\/puzzles\/(\d+)/) ?? [];
  return `/edit/${genre}?${new URLSearchParams({ puzzle, scan, number })}`;
}

/** The scan's page and its puzzle's path, if the editor was opened from one. @param {URLSearchParams} query */
export function originIn(query) {
  const [scan, number] = [query.get("scan"), query.get("number")];
  if (!scan || !number) return null;
  const address = `/scans/${encodeURIComponent(scan)}`;
  return { address, path: `/page${address}/puzzles/${number}` };
}
