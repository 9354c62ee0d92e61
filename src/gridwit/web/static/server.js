// Asks the server a question, and never throws.

const AWAY = [502, 503, 504];
/** Longer than any of the server's own limits. */
const PATIENCE_MS = 65_000;

/**
 * @typedef {{isAway: boolean, error?: string} & Record<string, any>} Answer
 *   The fields of the answer's body. If `isAway`, the same question may work later.
 * @param {string} method @param {string} path @param {object} [question]
 * @returns {Promise<Answer>}
 */
export async function ask(method, path, question, patience_ms = PATIENCE_MS) {
  try {
    const answer = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: question && JSON.stringify(question),
      signal: AbortSignal.timeout(patience_ms),
      keepalive: method === "PUT", // The time is put as the page closes.
    });
    const body = answer.status === 204 ? {} : await answer.json();
    return { ...body, isAway: AWAY.includes(answer.status) };
  } catch {
    return { isAway: true, error: "The server is not answering." };
  }
}

/** The same, but a refusal is thrown.
 * @param {string} method @param {string} path @param {object} [question] @returns {Promise<any>} */
export async function demand(method, path, question) {
  const answer = await ask(method, path, question);
  if (answer.error) throw new Error(answer.error);
  return answer;
}
