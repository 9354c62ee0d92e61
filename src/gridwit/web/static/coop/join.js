// The page that an invitation opens.

import { byId, find } from "../util/dom.js";
import { request } from "../util/http.js";

const form = find("#join", HTMLFormElement);
form.onsubmit = async (event) => {
  event.preventDefault();
  const { address, error } = await request("POST", location.pathname, { name: new FormData(form).get("name") ?? "" });
  if (address) location.replace(address);
  else byId("refusal").textContent = error ?? "";
};
