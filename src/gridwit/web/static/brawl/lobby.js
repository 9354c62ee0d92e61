// The lobby: the seats, the invitation, the host's choices and the countdown.

import { copyFrom } from "../util/clipboard.js";
import { button, byId, find, html } from "../util/dom.js";
import { drawCode } from "../util/qr.js";
import { offerSound, playSound } from "../util/sound.js";
import { capitalised, counted } from "../util/text.js";
import { emblem, nameTag } from "./emblems.js";
import { genreOf, settingsText } from "./text.js";

/** Replace a part of the page, and keep the keyboard's focus on the same control.
 * @param {HTMLElement} parent @param {Node[]} children */
function replaceKeepingFocus(parent, children) {
  const index = /** @type {unknown[]} */ ([...parent.querySelectorAll("button")]).indexOf(document.activeElement);
  parent.replaceChildren(...children);
  parent.querySelectorAll("button")[index]?.focus();
}

export class LobbyScreen {
  #name = find("#name", HTMLInputElement);
  #link = find("#invite-link", HTMLInputElement);
  #startsAt_ms = 0;

  /** @param {(message: Api.ClientMessage) => void} send */
  constructor(send) {
    this.send = send;
    this.#name.onchange = () => {
      const name = this.#name.value.trim();
      if (!name) return;
      send({ type: "name", name });
    };
    byId("copy").onclick = async () => (byId("copy").textContent = await copyFrom(this.#link));
    byId("start").onclick = () => send({ type: "start" });
  }

  /** @param {Api.WelcomeMessage} welcome @param {Api.LobbyMessage} lobby */
  show(welcome, lobby) {
    const can = new Set(lobby.can);
    byId("title").textContent = lobby.title;
    const settings = lobby.own_title === undefined ? lobby.settings : { ...lobby.settings, level: "" };
    for (const id of ["game", "coming", "match-title"]) byId(id).textContent = settingsText(welcome, settings);
    byId("own-puzzle").hidden = lobby.own_title === undefined;
    find("#own-puzzle bdi", HTMLElement).textContent = lobby.own_title || "Untitled";
    const { rules, variants } = genreOf(welcome, settings);
    byId("coming-rules").textContent = `${rules} ${variants[settings.variant]?.rules ?? ""}`;
    document.body.classList.toggle("has-flat-penalties", !lobby.settings.rising_penalties);
    document.body.classList.toggle("has-mayhem", lobby.settings.mayhem);
    document.body.classList.toggle("has-big-finish", lobby.settings.big_finish);
    byId("watchers").textContent = lobby.watcher_count ? `${lobby.watcher_count} watching` : "";
    byId("start").hidden = !can.has("start") && !can.has("settings");
    find("#start", HTMLButtonElement).disabled = !can.has("start");
    if (lobby.phase === "lobby") offerSound(byId("lobby"));
    this.#showName(welcome, lobby);
    this.#showSeats(lobby);
    this.#showBots(welcome, can.has("add_bot"));
    this.#showChoices(welcome, lobby);
    this.#showShare(lobby.share);
    this.#startsAt_ms = lobby.phase === "countdown" ? performance.now() + lobby.countdown_ms : 0;
    this.tick();
  }

  tick() {
    const seconds = Math.max(1, Math.ceil((this.#startsAt_ms - performance.now()) / 1000));
    const [count, words] = [byId("count"), this.#startsAt_ms ? `${seconds}` : "Ready?"];
    if (count.textContent === words) return;
    count.replaceChildren(html("span", {}, words));
    if (this.#startsAt_ms) playSound("count");
  }

  /** @param {Api.WelcomeMessage} welcome @param {Api.LobbyMessage} lobby */
  #showName(welcome, { can, players, you }) {
    byId("naming").hidden = !can.includes("name");
    this.#name.maxLength = welcome.longest_name;
    if (you !== null && document.activeElement !== this.#name) this.#name.value = players[you].name;
  }

  /** @param {Api.LobbyMessage} lobby */
  #showSeats(lobby) {
    const seats = lobby.players.map((player, seat) => this.#seat(lobby, player, seat));
    while (seats.length < lobby.seat_count) seats.push(html("li", { class: "free" }, "Free seat"));
    replaceKeepingFocus(byId("seats"), seats);
    const rivals = lobby.players.map((player, seat) => html("li", {}, emblem(seat), nameTag(player)));
    byId("rivals").replaceChildren(...rivals);
  }

  /** @param {Api.LobbyMessage} lobby @param {Api.LobbyPlayer} player @param {number} seat */
  #seat({ you, can }, player, seat) {
    const facts = [
      seat === you && "you",
      player.is_host && "host",
      !player.is_present && "away",
      player.wins && counted(player.wins, "win"),
    ];
    const row = html("li", {}, emblem(seat), nameTag(player), html("small", {}, facts.filter(Boolean).join(" · ")));
    if (can.includes("remove") && (player.skill || !player.is_present)) {
      const label = { class: "plain", "aria-label": `Remove ${player.name}` };
      row.append(button("×", label, () => this.send({ type: "remove", seat })));
    }
    return row;
  }

  /** @param {Api.WelcomeMessage} welcome @param {boolean} isOffered */
  #showBots({ skills }, isOffered) {
    byId("bots").hidden = !isOffered;
    if (byId("skills").hasChildNodes()) return;
    for (const [skill, title] of Object.entries(skills)) {
      const add = () => this.send({ type: "add_bot", skill: Number(skill) });
      const choice = button(title, { "aria-label": `Add the bot ${title}, skill ${skill}` }, add);
      choice.append(html("small", {}, "•".repeat(Number(skill))));
      byId("skills").append(choice);
    }
  }

  /** @param {Api.WelcomeMessage} welcome @param {Api.LobbyMessage} lobby */
  #showChoices(welcome, { settings, can, own_title }) {
    const isOwn = own_title !== undefined;
    byId("choices").hidden = !can.includes("settings");
    byId("put-away").hidden = !isOwn;
    byId("put-away").onclick = () => this.send({ type: "settings", ...settings, size: null });
    /** @param {"genre" | "variant" | "level" | "size"} name @param {string[][]} options */
    const offer = (name, options) => {
      const kept = name === "genre" ? { ...settings, size: null, variant: "" } : settings;
      const choices = options.map(([value, words]) => {
        const choose = () => this.send({ type: "settings", ...kept, [name]: value });
        return button(words, { "aria-pressed": `${value === settings[name]}` }, choose);
      });
      replaceKeepingFocus(byId(`${name}s`), choices);
      byId(`${name}s`).hidden = isOwn || choices.length < 2;
    };
    const options = {
      genre: welcome.genres.map(({ name, title }) => [name, title]),
      variant: [
        ["", "Classic"],
        ...Object.entries(genreOf(welcome, settings).variants).map(([name, { word }]) => [name, capitalised(word)]),
      ],
      level: welcome.levels.map((level) => [level, capitalised(level)]),
      size: genreOf(welcome, settings).sizes.map((size) => [size, size.replace("x", "×")]),
    };
    for (const name of /** @type {const} */ (["genre", "variant", "level", "size"])) offer(name, options[name]);
    for (const name of /** @type {const} */ (["rising_penalties", "big_finish", "mayhem"])) {
      const box = find(`#choices [name="${name}"]`, HTMLInputElement);
      box.checked = settings[name];
      box.parentElement?.toggleAttribute("hidden", name === "mayhem" && !genreOf(welcome, settings).has_mayhem);
      box.onchange = () => this.send({ type: "settings", ...settings, [name]: box.checked });
    }
  }

  /** @param {Api.ShareLink | null} share */
  #showShare(share) {
    byId("invite").hidden = !share;
    if (!share) return;
    byId("code").textContent = share.code;
    byId("coded").hidden = !share.code;
    byId("caveat").textContent = share.caveat;
    this.#link.value = share.link;
    drawCode(find("#qr", SVGSVGElement), share.qr);
  }
}
