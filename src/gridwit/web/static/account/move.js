// Where a secret link leads. Nothing changes until the visitor agrees.

import { copyFrom } from "../util/clipboard.js";
import { byId, find } from "../util/dom.js";
import { requestOrThrow } from "../util/http.js";

const link = find("#link", HTMLInputElement);
// Out of the address bar, but still there after a reload.
const secret = location.hash.slice(1) || (history.state?.secret ?? "");
history.replaceState({ secret }, "", location.pathname);

/** @param {Error} error */
function refuse({ message }) {
  byId("question").textContent = "That did not work.";
  byId("refusal").textContent = message;
}

async function offer() {
  const { name, displaces } = await requestOrThrow("POST", "/page/profile/move", { secret });
  if (displaces) link.value = (await requestOrThrow("POST", "/page/profile/link")).link;
  byId("question").textContent = name ? `Carry on as ${name}?` : "Carry on with this profile?";
  byId("displaced").hidden = !displaces;
  byId("choices").hidden = false;
  byId("move").focus();
}

const move = () => requestOrThrow("POST", "/page/profile/move", { secret, is_sure: true });
byId("move").onclick = () => move().then(() => location.replace("/profile"), refuse);
byId("copy").onclick = async () => (byId("copied").textContent = await copyFrom(link));
addEventListener("hashchange", () => location.reload());
offer().catch(refuse);
