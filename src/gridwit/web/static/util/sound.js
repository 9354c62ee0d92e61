// Sound and vibration. They are off until asked for, and `tones.js` is not fetched before then.

import { getStored, setStored } from "./storage.js";

/** @type {typeof import("./tones.js") | undefined} */
let tones;
/** @type {boolean | null} Null until it has been offered. */
let isOn = getStored("sound", null);
let showSwitch = () => {};

/** @param {import("./tones.js").SoundName} name */
export function playSound(name) {
  if (isOn && !document.hidden) tones?.play(name);
}

/** @param {boolean} isWanted */
async function turnSound(isWanted) {
  isOn = isWanted;
  setStored("sound", isOn);
  showSwitch();
  if (isOn) tones = await import("./tones.js");
  playSound("claim");
}

/** @param {HTMLElement} button */
export function connectSoundSwitch(button) {
  showSwitch = () => button.setAttribute("aria-pressed", `${Boolean(isOn)}`);
  button.onclick = () => turnSound(!isOn);
  showSwitch();
  if (isOn) import("./tones.js").then((module) => (tones = module));
}

/** Shows the offer inside an element, the first time that there is one to show. @param {HTMLElement} parent */
export function offerSound(parent) {
  const offer = parent.querySelector(".sound-offer");
  if (isOn !== null || !offer) return;
  turnSound(false);
  offer.removeAttribute("hidden");
  offer.querySelector("button")?.addEventListener("click", () => {
    offer.remove();
    turnSound(true);
  });
}
