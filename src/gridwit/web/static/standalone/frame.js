// Fills a frame with the page that its shell holds for it, and sends that page's links and forms to the shell.
// It is not a module, so that the page is parsed as any other is.

{
  /** @type {{markup: string, browser: import("../util/browser.js").Browser}} */
  const { markup, browser } = /** @type {any} */ (frameElement);

  /** A link gets its real address only when it is used, as scripts read and write the plain one.
   * @param {Event} event */
  const addressIn = ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    const href = link?.getAttribute("href") ?? "";
    if (link && /^[/?]/.test(href)) [link.dataset.address, link.href] = [href, browser.linkTo(href)];
    const address = link?.dataset.address;
    return address && link.href === browser.linkTo(address) ? address : "";
  };
  for (const type of ["pointerover", "focusin", "contextmenu"]) addEventListener(type, addressIn);

  addEventListener("click", (event) => {
    const address = addressIn(event);
    if (!address || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    browser.location.assign(address);
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.method !== "get") return;
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    if (event.submitter instanceof HTMLButtonElement && event.submitter.name) {
      fields.push([event.submitter.name, event.submitter.value]);
    }
    browser.location.assign(`${form.getAttribute("action") ?? ""}?${new URLSearchParams(fields)}`);
  });

  // The shell would print only what fits in its window.
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });

  document.write(markup);
}
