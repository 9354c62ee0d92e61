// The menu of a page that is all board. Its markup is `menu.html`.

import { find, openDialog } from "../util/dom.js";
import { connectSoundSwitch } from "../util/sound.js";

const menu = find("#menu", HTMLDialogElement);

export const openMenu = () => openDialog(menu);

// It closes before an entry acts, so that the entry's own dialog gives the focus back to the page.
menu.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("button:not(#sound-switch), a")) menu.close();
  },
  { capture: true },
);
connectSoundSwitch(find("#sound-switch", HTMLElement));
