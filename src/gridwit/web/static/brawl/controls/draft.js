// The places that a drag has passed. It claims them, or crosses them out, when it lifts.

import { placesOf } from "../../board/scene.js";
import { CROSS } from "../local-player.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { ControlsContext } from "./controls.js" */

/** Well within the burst of messages that a socket allows. */
const LONGEST_DRAG = 40;

export class Draft {
  /** @type {Site[]} */
  #sites = [];
  #isCrossing = false;

  /** @param {ControlsContext} context @param {(site: Site) => void} cross */
  constructor(context, cross) {
    this.context = context;
    this.cross = cross;
  }

  /** Gives what takes the places so far. One that is crossed out is never claimed in passing.
   * @param {boolean} isCrossing @returns {(sites: Site[]) => void} */
  begin(isCrossing) {
    const { player } = this.context;
    const isFree = (/** @type {Site} */ site) => player.valuesAt(site).length && !player.noteAt(site, CROSS);
    this.#isCrossing = isCrossing;
    return (sites) => this.#show(sites.slice(0, LONGEST_DRAG).filter(isFree));
  }

  end() {
    const { player } = this.context;
    const open = this.#sites.filter((site) => player.valuesAt(site).length);
    this.cancel();
    if (this.#isCrossing) open.forEach(this.cross);
    else player.claimAlong(open);
  }

  cancel() {
    this.#show([]);
  }

  /** @param {Site[]} sites */
  #show(sites) {
    this.#sites = sites;
    this.context.view.light("draft", placesOf(sites));
  }
}
