// The settings sheet: what this browser remembers, and Pure mode.

import { byId, find } from "../dom.js";
import { recall, remember } from "../preferences.js";

/** @import { Table } from "../gestures/kit.js" */
/** @import { Game } from "./game.js" */
/** @import { Report } from "./report.js" */

/** @param {string} selector */
const input = (selector) => find(`#settings ${selector}`, HTMLInputElement);

export class Settings {
  /** @param {Table<Game>} table @param {Report} report @param {{is_unique: boolean}} deal */
  constructor({ view, camera, pen: { game } }, report, { is_unique }) {
    this.game = game;
    this.report = report;
    this.isUnique = is_unique;
    keepSwitch("timer", (isOn) => (byId("time").hidden = !isOn));
    keepSwitch("ruler", (isOn) => {
      view.showRuler(isOn);
      camera.update();
    });
    const pure = input("[name=pure]");
    pure.onchange = () => game.send({ kind: "pure", is_pure: pure.checked });
    byId("errors").onchange = () => {
      const choice = input("[name=errors]:checked").value;
      remember("errors", choice);
      this.showErrors(choice);
    };
  }

  get #mayCheck() {
    const { what_ifs_left, result } = this.game.state;
    return this.isUnique && what_ifs_left === null && !result;
  }

  /** @param {string} wish  "off", "rules" or "solution". */
  showErrors(wish = recall("errors", "rules")) {
    const { game, report } = this;
    const choice = wish === "solution" && !this.#mayCheck ? "rules" : wish;
    const checked = game.checks;
    input(`[name=errors][value=${choice}]`).checked = true;
    [report.showsFaults, game.checks] = [choice !== "off", choice === "solution"];
    if (game.checks && !game.state.help.includes("check")) game.send({ kind: "check" });
    else if (game.checks !== checked) game.look();
    else game.onChange();
  }

  show() {
    const { what_ifs_left, has_moved, help } = this.game.state;
    const [pure, isPure] = [input("[name=pure]"), what_ifs_left !== null];
    if (this.game.isSettled) pure.checked = isPure;
    pure.disabled = !isPure && (has_moved || help.includes("hint") || help.includes("check"));
    input("[value=solution]").disabled = !this.#mayCheck;
  }
}

/** @param {string} name @param {(isOn: boolean) => void} apply */
function keepSwitch(name, apply) {
  const box = input(`[name=${name}]`);
  box.checked = recall(name, box.checked);
  apply(box.checked);
  box.onchange = () => {
    remember(name, box.checked);
    apply(box.checked);
  };
}
