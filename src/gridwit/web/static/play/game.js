// A game in progress, kept in step with the server. Commands go one at a time, in order. A reply
// is the change from the view that the page holds or, if the server does not know that one, a whole view.

import { isStandalone } from "../util/browser.js";
import { withDifference } from "../util/differences.js";
import { request } from "../util/http.js";
import { getStored, setStored } from "../util/storage.js";
import { askPlayer } from "./confirm.js";
import { Outbox } from "./outbox.js";
import { needingServer, REALITY, stateOf } from "./state.js";

/** @import { Reply } from "../util/http.js" */
/** @import { OutboxEntry } from "./outbox.js" */
/** @import { Timer } from "./timer.js" */

const LATEST_REPLY = "latest-reply";
const RETRY_MS = 1500;
const TIMEOUT_MS = 15_000;
const NEEDS_SERVER = {
  isOffline: true,
  error: isStandalone
    ? "That has to wait until your moves are saved."
    : "That needs the server; try again when it is back.",
};
const UNANSWERED = {
  isOffline: true,
  error: "That needs the server, which did not answer. Look at the board when it is back, before you try again.",
};

export class Game {
  /** Called at once after a command, and again when the server has answered. */
  onChange = () => {};
  /** @type {(words: string) => void} Gets the server's refusals and other messages. */
  onMessage = () => {};
  /** Whether partners' moves should wait, as they would end the story that is being read. */
  isReading = () => false;
  /** Whether to ask for the marks that go against the solution. */
  checks = false;
  /** Why moves are waiting, while they are. */
  trouble = "";
  /** How many commands this page has sent. */
  sent = 0;
  /** The node to ask for next. */
  #wantedNode = REALITY;
  #isStale = false;
  /** The server's name for `view`, if it gave one. */
  #tag = "";
  /** Whether the player has been told that something needs the server, and it is still away. */
  #hasRefused = false;
  #knownLogLength = 0;
  /** @type {Promise<void> | null} */
  #syncing = null;
  /** @type {Map<string, (answer: Reply) => void>} By outbox id: resolves the promise of the reply. */
  #resolvers = new Map();

  /** @param {Api.PlayPageData} pageData @param {Timer} timer */
  constructor({ id, scene, view }, timer) {
    this.path = `/page/games/${id}`;
    this.opening = scene.opening;
    this.view = view;
    this.timer = timer;
    this.outbox = new Outbox(id);
    this.state = stateOf(view, this.#unsent, this.opening);
  }

  /** Whether the state is the server's own. */
  get isSettled() {
    return this.#syncing === null;
  }

  /** Resolves once the server has every move, or at once while it is away. */
  get settled() {
    return Promise.resolve(this.trouble ? null : this.#syncing);
  }

  /** The names of all hypotheses, with those that are on their way. */
  get names() {
    const unsent = this.#unsent.flatMap((command) => (command.kind === "assume" ? command.name : []));
    return [...this.view.hypotheses.map(({ name }) => name), ...unsent];
  }

  /** Send what an earlier page left, and follow what other tabs do. @param {string} node */
  connect(node) {
    addEventListener("focus", () => this.fetchNode());
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.endsWith(this.outbox.name) && newValue === null) this.fetchNode();
    });
    document.addEventListener("visibilitychange", () => document.hidden || this.fetchNode());
    // The page before a reload may have sent a move after this one's view was made.
    const [path, logLength] = getStored(LATEST_REPLY, ["", 0]);
    const isBehind = path === this.path && Number(logLength) > this.view.log_length;
    if (node !== REALITY || this.outbox.entries.length || isBehind) this.fetchNode(node);
  }

  /**
   * Resolves, once it is known, to whether the command took effect.
   * @param {Api.Command} command
   * @param {string} topic  What an answer of "always" to the server's question is remembered under.
   */
  async send(command, topic = command.kind) {
    const { error, question } = await this.#submit(command, false);
    if (!question) return !error;
    const preference = `always.${topic}`;
    const answer = question.may_be_remembered && getStored(preference, false) ? "yes" : await askPlayer(question);
    if (answer === "always") setStored(preference, true);
    return answer !== "no" && !(await this.#submit(command, true)).error;
  }

  /** A command that the page can draw needs no answer. Any other is refused while the server is away,
   * as it would change the board later, unseen.
   * @param {Api.Command} command @param {boolean} is_confirmed @returns {Promise<Reply>} */
  #submit(command, is_confirmed) {
    if (this.view.result) return Promise.resolve({ isOffline: false, error: "This game is finished." });
    const isDrawn = !needingServer([...this.#unsent, command]).includes(command);
    if (this.trouble && !isDrawn) {
      this.#publish();
      this.onMessage(NEEDS_SERVER.error);
      this.#hasRefused = true;
      return Promise.resolve(NEEDS_SERVER);
    }
    if (command.kind === "assume") this.#wantedNode = command.name;
    this.sent++;
    const { id } = this.outbox.add({ command, is_confirmed, needsServer: !isDrawn, elapsed_ms: this.timer.elapsed_ms });
    const isPrompt = isDrawn && (command.kind === "undo" || command.kind === "redo");
    /** @type {Promise<Reply>} */
    const answered = new Promise((resolve) =>
      isPrompt ? resolve({ isOffline: false }) : this.#resolvers.set(id, resolve),
    );
    this.#sync();
    return answered;
  }

  /** In the node that is showing. @param {import("./move-builder.js").Edit} edit */
  edit(edit) {
    this.send({ kind: "edit", node: this.state.node, ...edit });
  }

  /** Live tiles and satisfied clues, for a slide. @param {number[]} position */
  async flagsAt(position) {
    if (`${position}` === `${this.view.position}`) return this.view.judgement.flags;
    return (await this.request("POST", "flags", { position, node: this.view.node })).flags;
  }

  /** @param {string} node @param {Record<number, number | null>} marks */
  mark(node, marks) {
    this.send({ kind: "edit", node, marks, notes: {}, amends: false });
  }

  /** Fetch a node, by default the present one. */
  fetchNode(node = this.#wantedNode) {
    [this.#wantedNode, this.#isStale] = [node, true];
    this.#sync();
  }

  /** Fetch the view if the log has grown past it. @param {number} logLength */
  async catchUpTo(logLength = 0) {
    this.#knownLogLength = Math.max(this.#knownLogLength, logLength);
    await this.#syncing;
    if (this.isSettled && this.view.log_length < this.#knownLogLength && !this.isReading()) this.fetchNode();
  }

  /** A request about the game, sent once the server has every move so far.
   * @param {string} method @param {string} path @param {object} [question] @returns {Promise<Reply>} */
  async request(method, path, question) {
    this.#hasRefused ||= Boolean(this.trouble);
    if (this.trouble) return NEEDS_SERVER;
    await this.#syncing;
    return request(method, `${this.path}/${path}`, question);
  }

  get #unsent() {
    return this.outbox.entries.map((entry) => entry.command);
  }

  get #hasWork() {
    return this.#isStale || this.outbox.entries.length > 0;
  }

  #publish() {
    this.state = stateOf(this.view, this.#unsent, this.opening);
    this.onChange();
  }

  #sync() {
    this.#syncing ??= this.#sendAll();
    this.#publish();
  }

  async #sendAll() {
    for (let isDone = false; !isDone; ) {
      const [entry, wanted] = [this.outbox.entries.at(0), this.#wantedNode];
      this.#isStale = false;
      const answer = await this.#deliver(entry);
      if (!answer.isOffline && this.#hasRefused) this.onMessage("");
      this.#hasRefused &&= answer.isOffline;
      this.trouble = answer.isOffline ? (answer.error ?? "") : "";
      const withdrawn = answer.isOffline ? this.#withdrawServerOnly() : [];
      if (answer.isOffline) this.#isStale = true;
      else this.#applyReply(answer, entry, wanted);
      isDone = !this.#hasWork;
      if (isDone) this.#syncing = null;
      this.#publish();
      for (const each of withdrawn) this.#resolve(each, each === entry && !isStandalone ? UNANSWERED : NEEDS_SERVER);
      if (!answer.isOffline) this.#resolve(entry, answer);
      else {
        this.#keepNode();
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  #withdrawServerOnly() {
    const entries = this.outbox.entries.filter((entry) => entry.needsServer);
    for (const entry of entries) this.outbox.remove(entry);
    return entries;
  }

  /** @param {OutboxEntry | undefined} entry @param {Reply} answer */
  #resolve(entry, answer) {
    const resolve = entry && this.#resolvers.get(entry.id);
    if (entry) this.#resolvers.delete(entry.id);
    resolve?.(answer);
    const words = answer.error ?? answer.remark;
    if (words && !(resolve && answer.question)) this.onMessage(words);
  }

  /** Moves go on in the node that is showing, so it must not change later by itself. */
  #keepNode() {
    if (this.#wantedNode === this.state.node) return;
    this.#wantedNode = this.state.node;
    this.onMessage("Going to another part of the tree needs the server.");
  }

  /** @param {OutboxEntry | undefined} entry */
  #deliver(entry) {
    // A hypothesis that is still in the outbox is drawn on top of its parent.
    const unopened = this.#unsent.slice(1).find((command) => command.kind === "assume");
    const [node, { checks }] = [unopened?.node ?? this.#wantedNode, this];
    if (entry)
      return request("POST", `${this.path}/commands`, { ...entry, node, checks, held_tag: this.#tag }, TIMEOUT_MS);
    const query = new URLSearchParams({ node, checks: `${checks}` });
    return request("GET", `${this.path}?${query}`, undefined, TIMEOUT_MS);
  }

  /** @param {Reply} answer @param {OutboxEntry | undefined} entry @param {string} wanted */
  #applyReply({ change, tag = "", view = change && withDifference(this.view, change) }, entry, wanted) {
    if (entry && view) setStored(LATEST_REPLY, [this.path, view.log_length]);
    if (entry) this.outbox.remove(entry);
    if (!view) return;
    const known = this.view.hypotheses.find(({ name }) => name === wanted);
    const parent = entry?.command.kind === "assume" ? entry.command.node : known?.parent;
    [this.view, this.#tag] = [view, tag];
    this.timer.catchUp(view.elapsed_ms);
    if (this.#hasWork || wanted !== this.#wantedNode) return;
    // The server does not know where a dropped, undone or refused hypothesis stood.
    if (parent && !this.names.includes(wanted)) [this.#wantedNode, this.#isStale] = [parent, true];
    else this.#wantedNode = view.node;
  }
}
