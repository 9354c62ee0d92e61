// JSON values in localStorage. Where the browser refuses storage, the defaults apply.

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function getStored(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`gridwit.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value  Undefined removes it. */
export function setStored(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(`gridwit.${name}`);
    else localStorage.setItem(`gridwit.${name}`, JSON.stringify(value));
  } catch {
    // The choice still holds for this page.
  }
}

/** @param {string} name */
export const removeStored = (name) => setStored(name, undefined);
