// Copies a field's text. Plain HTTP has no clipboard API, but the older command still copies a selection.

/** @param {HTMLTextAreaElement | HTMLInputElement} box @returns {Promise<string>} What to tell the player. */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return "Copied.";
  } catch {
    box.focus();
    box.select();
    return document.execCommand("copy") ? "Copied." : "It is selected, ready to copy.";
  }
}
