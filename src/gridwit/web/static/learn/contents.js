// The lessons' front page: draws each genre's picture.

import { drawPicture } from "../board/thumbnail.js";

for (const svg of document.querySelectorAll("svg")) {
  if (svg.dataset.picture) drawPicture(svg, svg.dataset.picture);
}
