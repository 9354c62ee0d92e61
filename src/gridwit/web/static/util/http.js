// HTTP requests. A failure comes back as a sentence in the reply's `error`.

import { fetch, location } from "./browser.js";

/** The event that the window gets when a request goes unanswered. */
export const CONNECTION_LOST = "connectionlost";
/** Whether the same request may succeed later. @param {number} status */
const isTemporary = (status) => status >= 500 || status === 408 || status === 421 || status === 429;
/** Longer than any of the server's own limits. */
const TIMEOUT_MS = 65_000;
const RETRY_MS = 3000;

/** The wait before an unanswered request is sent again. */
export const retryDelay = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** @typedef {{isOffline: boolean, error?: string} & Record<string, any>} Reply
 *   The fields of the answer's body. If `isOffline`, the same request may work later. */

/** @param {Response} answer */
const fieldsOf = async (answer) => (answer.status === 204 ? {} : answer.json());

/**
 * Any request. A refusal is always JSON.
 * @param {string} path @param {RequestInit} options
 * @param {(answer: Response) => Promise<object>} read  Makes fields of an answer that is no refusal.
 * @returns {Promise<Reply>}
 */
export async function fetchReply(path, options = {}, read = fieldsOf) {
  try {
    const answer = await fetch(path, options);
    return { ...(await (answer.ok ? read : fieldsOf)(answer)), isOffline: isTemporary(answer.status) };
  } catch {
    dispatchEvent(new Event(CONNECTION_LOST));
    return { isOffline: true, error: "The server is not answering." };
  }
}

/** @param {string} method @param {object} [body] @returns {RequestInit} */
export function asJson(method, body) {
  return { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) };
}

/** @param {string} method @param {string} path @param {object} [body] */
export function request(method, path, body, timeout_ms = TIMEOUT_MS) {
  const keepalive = method === "PUT"; // The time is put as the page closes.
  return fetchReply(path, { ...asJson(method, body), signal: AbortSignal.timeout(timeout_ms), keepalive });
}

/** The same, but a refusal is thrown, with the answer as its cause.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function requestOrThrow(method, path, body) {
  const answer = await request(method, path, body);
  if (answer.error) throw new Error(answer.error, { cause: answer });
  return answer;
}

/** Go to a page, unless it is refused. @param {string} path @returns {Promise<string>} Why not. */
export async function goTo(path) {
  const { address, error = "" } = await fetchReply(path, {}, async ({ url }) => ({ address: url }));
  if (address) location.assign(address);
  return error;
}
