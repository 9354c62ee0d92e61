// Puts a page's dates in the player's own time zone.

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(Number(time.dataset.ms)).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
