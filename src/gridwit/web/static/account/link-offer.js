// Tells the server once the offer of the secret link has been seen, so that it is made only once.

import { whenVisible, byId } from "../util/dom.js";
import { ask } from "../util/http.js";

whenVisible(byId("link-offer"), () => ask("PUT", "/page/profile/offered"));
