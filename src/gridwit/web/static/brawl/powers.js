// Mayhem's tray: what this player holds, how near the next power is, and who hit whom.

import { byId, find, html, setText } from "../util/dom.js";
import { emblem } from "./emblems.js";
import { displayName } from "./text.js";

/** @import { LocalPlayer } from "./local-player.js" */
/** @import { StatusLine } from "./status-line.js" */

/** @type {Api.Power[]} */
const POWERS = ["fog", "double", "shield"];

/** @type {[string, string][]} */
export const POWER_KEYS = [
  ["Q", "Send your fog"],
  ["W", "Double your next claim"],
  ["T", "Aim at another rival"],
];

export class PowerTray {
  /** @type {number | undefined} The rival that the player chose. Otherwise fog goes to the leader. */
  #aim;

  /** @param {LocalPlayer} player @param {StatusLine} statusLine */
  constructor(player, statusLine) {
    this.player = player;
    this.statusLine = statusLine;
    const { settings, seat, players } = player.deal;
    byId("powers").hidden = !settings.mayhem || seat === null;
    byId("aim").hidden = players.length < 3;
    byId("power-fog").onclick = () => this.#use("fog");
    byId("power-double").onclick = () => this.#use("double");
    byId("aim").onclick = () => this.#nextTarget();
    // Enter and Space must go on claiming, not press the button again.
    byId("powers").onclick = ({ detail }) => detail && byId("stage").focus({ preventScroll: true });
  }

  get #own() {
    return this.player.state.mayhem?.own;
  }

  get #target() {
    const targets = this.#own?.targets ?? [];
    return targets.find((seat) => seat === this.#aim) ?? targets.at(0);
  }

  /** Whether the key meant something. @param {string} letter */
  key(letter) {
    if (!this.#own) return false;
    if (letter === "q") this.#use("fog");
    else if (letter === "w") this.#use("double");
    else if (letter === "t") this.#nextTarget();
    else return false;
    return true;
  }

  /** Announce what has happened since this view. @param {Api.ViewMessage} before */
  report({ mayhem: was, misses }) {
    const { mayhem, misses: missesNow } = this.player.state;
    if (!mayhem || !was) return;
    const { own } = mayhem;
    if (own?.earned && own.run !== was.own?.run)
      this.statusLine.report(`${own.run} in a row: you earn a ${own.earned}.`);
    const miss = missesNow.slice(misses.length).at(-1);
    if (miss?.power) this.statusLine.report("Wrong, but your shield took the penalty.");
    else if (miss && was.own?.is_doubling) this.statusLine.report("That slip cost you the double.");
    const isOld = (/** @type {Api.AttackJson} */ { t, seat }) =>
      was.attacks.some((old) => old.t === t && old.seat === seat);
    for (const attack of mayhem.attacks) if (!isOld(attack)) this.statusLine.report(this.#describe(attack));
  }

  show() {
    const [own, target] = [this.#own, this.#target];
    if (!own) return;
    for (const power of POWERS) {
      const [tile, isHeld] = [byId(`power-${power}`), own.held.includes(power)];
      const isWorking = power === "shield" ? isHeld : power === "double" && own.is_doubling;
      tile.dataset.state = isWorking ? "working" : isHeld ? "ready" : "empty";
      if (power !== "shield") tile.ariaDisabled = `${!this.#canUse(power)}`;
      setText(find("bdi", HTMLElement, tile), this.#status(power, own));
      const pip = (/** @type {number} */ n) => html("i", n < own.run % own.claims_per_power ? { class: "lit" } : {});
      const pips = Array.from({ length: power === own.coming ? own.claims_per_power : 0 }, (_, n) => pip(n));
      find(".run", HTMLElement, tile).replaceChildren(...pips);
    }
    byId("aim").replaceChildren("Aim", target === undefined ? "" : emblem(target));
  }

  /** @param {Api.Power} power @param {Api.PowersJson} own */
  #status(power, { held, is_doubling, coming, run, claims_per_power }) {
    const target = this.#target;
    if (power === "double" && is_doubling) return "Next claim ×2";
    if (!held.includes(power))
      return power === coming ? `${claims_per_power - (run % claims_per_power)} to go` : "Later";
    if (power !== "fog") return power === "shield" ? "Up" : "Use it";
    return target === undefined ? "Held" : `Hit ${this.player.deal.players[target].name}`;
  }

  /** @param {Api.Power} power */
  #canUse(power) {
    const own = this.#own;
    return Boolean(own?.held.includes(power) && (power === "fog" ? own.targets.length : !own.is_doubling));
  }

  /** @param {"fog" | "double"} power */
  #use(power) {
    const { socket, deal } = this.player;
    if (this.#canUse(power)) socket.move({ type: "use", match: deal.match, power, target: this.#target });
    else if (!this.#own?.held.includes(power))
      this.statusLine.showMessage(`No ${power} yet. Right claims in a row earn it.`);
    else
      this.statusLine.showMessage(
        power === "fog" ? "Wait for a rival’s fog to lift." : "Your next claim is already doubled.",
      );
  }

  #nextTarget() {
    const seats = this.#own?.targets.toSorted() ?? [];
    this.#aim = seats.find((seat) => seat > (this.#target ?? -1)) ?? seats.at(0);
    if (this.#aim !== undefined) this.statusLine.showMessage(`Aiming at ${this.#name(this.#aim)}.`);
    this.show();
  }

  /** @param {number} seat */
  #name(seat) {
    const { players, seat: own } = this.player.deal;
    return seat === own ? "you" : displayName(players[seat]);
  }

  /** @param {Api.AttackJson} attack */
  #describe({ seat, target, is_blocked }) {
    const [subject, verb, other] = is_blocked ? [target, "blocked fog from", seat] : [seat, "fogged", target];
    return `${subject === this.player.deal.seat ? "You" : this.#name(subject)} ${verb} ${this.#name(other)}.`;
  }
}
