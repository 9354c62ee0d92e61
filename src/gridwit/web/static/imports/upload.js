// Sends files to the server, which answers with the address at which they open, or why they do not.

import { fetchReply } from "../util/http.js";

/** Files go as their own bytes: the server knows the encodings. One without a name is pasted text.
 * @param {File[]} files @param {number} mostBytes @returns {Promise<Record<string, any>>} */
export async function upload(files, mostBytes, genre = "") {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > mostBytes)
    return { error: `That is past the limit of ${mostBytes / 1e6} MB at a time.` };
  // Read here, or a file that cannot be opened would look like a lost connection.
  const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
  if (!contents) return { error: "That could not be opened. If it is a folder, bring the files inside it." };
  const body = new FormData();
  for (const [n, { name }] of files.entries())
    body.append(name ? "file" : "text", new Blob([contents[n]]), name || "text");
  return fetchReply(`/page/bring${genre && `?genre=${genre}`}`, { method: "POST", body });
}

const PICTURE_NAME = /\.(png|jpe?g|webp|gif|avif)\b/i;

/** A spreadsheet copies a picture of its cells as well as their text. A picture that is copied or
 * dragged may come with its name or address, which is no puzzle.
 * @param {DataTransfer} transfer */
export function filesIn(transfer) {
  const [files, text] = [[...transfer.files], transfer.getData("text/plain")];
  const isPictureOfText =
    text.trim() && !PICTURE_NAME.test(text) && files.every(({ type }) => type.startsWith("image/"));
  return isPictureOfText ? [] : files;
}
