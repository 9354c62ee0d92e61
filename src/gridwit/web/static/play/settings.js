// The settings dialog: what this browser remembers, and Pure mode.

import { byId, find } from "../util/dom.js";
import { getStored, setStored } from "../util/storage.js";

/** @import { PlayBoard } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { ErrorDisplay } from "./errors.js" */

/** @param {string} selector */
const input = (selector) => find(`#settings ${selector}`, HTMLInputElement);

export class Settings {
  /** @param {Game} game @param {PlayBoard} board @param {ErrorDisplay} errorDisplay
   * @param {Api.PlayPageData} pageData */
  constructor(game, { view, camera }, errorDisplay, { id, is_unique }) {
    this.game = game;
    this.errorDisplay = errorDisplay;
    this.isUnique = is_unique;
    this.id = id;
    keepSwitch("timer", (isOn) => (byId("time").hidden = !isOn));
    keepSwitch("ruler", (isOn) => {
      view.showRuler(isOn && !view.scene.sheet);
      camera.update();
    });
    const pure = input("[name=pure]");
    pure.onchange = () => game.send({ kind: "pure", is_pure: pure.checked });
    byId("errors").onchange = () => {
      const choice = input("[name=errors]:checked").value;
      // A check is recorded as help, so it is chosen for one game at a time.
      setStored("checked-game", choice === "solution" ? id : "");
      if (choice !== "solution") setStored("errors", choice);
      this.showErrors(choice);
    };
  }

  get #mayCheck() {
    const { what_ifs_left, result } = this.game.state;
    return this.isUnique && what_ifs_left === null && !result;
  }

  get #savedErrorMode() {
    if (getStored("checked-game", "") === this.id) return "solution";
    return getStored("errors", /** @type {string} */ ("")) === "off" ? "off" : "rules";
  }

  /** @param {string} mode  "off", "rules" or "solution". */
  async showErrors(mode = this.#savedErrorMode) {
    const { game, errorDisplay } = this;
    const choice = mode === "solution" && !this.#mayCheck ? "rules" : mode;
    const checked = game.checks;
    input(`[name=errors][value=${choice}]`).checked = true;
    [errorDisplay.showsFaults, game.checks] = [
      choice !== "off" || Boolean(errorDisplay.view.scene.sheet),
      choice === "solution",
    ];
    if (game.checks && !game.state.help.includes("check")) {
      if (await game.send({ kind: "check" })) return;
      setStored("checked-game", "");
      this.showErrors();
    } else if (game.checks !== checked) game.fetchNode();
    else game.onChange();
  }

  show() {
    const { what_ifs_left, may_turn_pure } = this.game.state;
    const [pure, isPure] = [input("[name=pure]"), what_ifs_left !== null];
    if (this.game.isSettled || this.game.trouble) pure.checked = isPure;
    pure.disabled = !isPure && !may_turn_pure;
    input("[value=solution]").disabled = !this.#mayCheck;
  }
}

/** @param {string} name @param {(isOn: boolean) => void} apply */
function keepSwitch(name, apply) {
  const box = input(`[name=${name}]`);
  box.checked = getStored(name, box.checked);
  apply(box.checked);
  box.onchange = () => {
    setStored(name, box.checked);
    apply(box.checked);
  };
}
