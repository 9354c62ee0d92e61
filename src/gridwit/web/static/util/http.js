// HTTP requests. A failure comes back as a sentence in the reply's `error`.

/** The event that the window gets when a request goes unanswered. */
export const LOST = "connectionlost";
/** Whether the same request may succeed later. @param {number} status */
const isPassing = (status) => status >= 500 || status === 408 || status === 421 || status === 429;
/** Longer than any of the server's own limits. */
const PATIENCE_MS = 65_000;
const RETRY_MS = 3000;

/** The wait before an unanswered request is sent again. */
export const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** @typedef {{isAway: boolean, error?: string} & Record<string, any>} Answer
 *   The fields of the answer's body. If `isAway`, the same request may work later. */

/** @param {Response} answer */
const fieldsOf = async (answer) => (answer.status === 204 ? {} : answer.json());

/**
 * Any request. A refusal is always JSON.
 * @param {string} path @param {RequestInit} options
 * @param {(answer: Response) => Promise<object>} read  Makes fields of an answer that is no refusal.
 * @returns {Promise<Answer>}
 */
export async function send(path, options = {}, read = fieldsOf) {
  try {
    const answer = await fetch(path, options);
    return { ...(await (answer.ok ? read : fieldsOf)(answer)), isAway: isPassing(answer.status) };
  } catch {
    dispatchEvent(new Event(LOST));
    return { isAway: true, error: "The server is not answering." };
  }
}

/** @param {string} method @param {object} [question] @returns {RequestInit} */
export function asJson(method, question) {
  return { method, headers: { "Content-Type": "application/json" }, body: question && JSON.stringify(question) };
}

/** @param {string} method @param {string} path @param {object} [question] */
export function ask(method, path, question, patience_ms = PATIENCE_MS) {
  const keepalive = method === "PUT"; // The time is put as the page closes.
  return send(path, { ...asJson(method, question), signal: AbortSignal.timeout(patience_ms), keepalive });
}

/** The same, but a refusal is thrown, with the answer as its cause.
 * @param {string} method @param {string} path @param {object} [question] @returns {Promise<any>} */
export async function demand(method, path, question) {
  const answer = await ask(method, path, question);
  if (answer.error) throw new Error(answer.error, { cause: answer });
  return answer;
}

/** Go to a page, unless it is refused. @param {string} path @returns {Promise<string>} Why not. */
export async function goTo(path) {
  const { address, error = "" } = await send(path, {}, async ({ url }) => ({ address: url }));
  if (address) location.assign(address);
  return error;
}
