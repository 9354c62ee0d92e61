// Light or dark: the device's choice, until a button marked `data-theme-switch` says otherwise.
// It is not a module, so it runs before the page is first drawn.

{
  const NAME = "gridwit.theme";
  const root = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceTheme = () => (device.matches ? "dark" : "light");

  /** Where the browser refuses storage, a choice holds for this page. @param {() => string | null} use */
  const withStorage = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  /** @param {string | null} choice */
  const show = (choice) => {
    root.dataset.theme = choice ?? deviceTheme();
    const colour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  };
  const showStored = () => show(withStorage(() => localStorage.getItem(NAME)));

  showStored();
  addEventListener("beforeprint", () => show("light"));
  addEventListener("afterprint", showStored);
  device.addEventListener("change", showStored);
  addEventListener("storage", ({ key }) => key === NAME && showStored());
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-theme-switch]"))) return;
    const choice = root.dataset.theme === "dark" ? "light" : "dark";
    show(choice);
    withStorage(() => {
      // To switch back to the device's theme is to follow the device again.
      if (choice === deviceTheme()) localStorage.removeItem(NAME);
      else localStorage.setItem(NAME, choice);
      return null;
    });
  });
}
