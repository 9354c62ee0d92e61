// Back and Forward may bring a page back from memory, as it was before the player went on elsewhere.

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
