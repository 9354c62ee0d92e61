// Sends files to the server, which answers with the address at which they open, or why they do not.

import { send } from "./server.js";

/** Files go as their own bytes, after a line that lists them: the server knows the encodings.
 * @param {File[]} files @param {number} mostBytes @returns {Promise<Record<string, any>>} */
export async function upload(files, mostBytes, genre = "") {
  const body = new Blob([JSON.stringify(files.map(({ name, size }) => [name, size])), "\n", ...files]);
  if (files.reduce((bytes, { size }) => bytes + size, 0) > mostBytes) return { error: `That is past the limit of ${mostBytes / 1e6} MB at a time.` };
  const bytes = await body.arrayBuffer().catch(() => null);
  if (!bytes) return { error: "That could not be opened. If it is a folder, bring the files inside it." };
  return send(`/page/bring${genre && `?genre=${genre}`}`, { method: "POST", body: bytes });
}

const PICTURE_NAME = /\.(png|jpe?g|webp|gif|avif)\b/i;

/** A spreadsheet copies a picture of its cells as well as their text. A picture that is copied or
 * dragged may come with its name or address, which is no puzzle.
 * @param {DataTransfer} transfer */
export function filesIn(transfer) {
  const [files, text] = [[...transfer.files], transfer.getData("text/plain")];
  const isPictureOfText = text.trim() && !PICTURE_NAME.test(text) && files.every(({ type }) => type.startsWith("image/"));
  return isPictureOfText ? [] : files;
}
