// Tells the server once the offer of the secret link has been in sight, so that it is made only once.

import { byId } from "../util/dom.js";
import { ask } from "../util/http.js";

const watcher = new IntersectionObserver((sightings) => {
  if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
  watcher.disconnect();
  ask("PUT", "/page/profile/offered");
});
watcher.observe(byId("link-offer"));
