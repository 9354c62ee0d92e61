// Back and Forward may restore a page from the browser's cache, with a game that has since changed.

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
