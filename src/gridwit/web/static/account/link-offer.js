// Tells the server once the offer of the secret link has been seen, so that it is made only once.

import { byId, whenVisible } from "../util/dom.js";
import { request } from "../util/http.js";

whenVisible(byId("link-offer"), () => request("PUT", "/page/profile/offered"));
