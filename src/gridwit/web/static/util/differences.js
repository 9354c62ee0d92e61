// Applies what `model/differences.py` finds.

/** The next view, which shares what is unchanged with this one.
 * @template {object} View @param {View} view @param {Api.Difference} difference @returns {View} */
export function withDifference(view, { replaced, patched, removed }) {
  /** @type {any} */
  const next = { ...view, ...replaced };
  for (const field of removed) delete next[field];
  for (const [field, patch] of Object.entries(patched)) {
    const isList = Array.isArray(next[field]);
    next[field] = Object.assign(isList ? [] : {}, next[field], patch);
    if (!isList) for (const [key, item] of Object.entries(patch)) if (item === null) delete next[field][key];
  }
  return next;
}
