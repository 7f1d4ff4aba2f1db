// The table tab: fetches the picture, and turns clicks and keys into requests.

/** @import { Decision, Game, Piece } from "./types.js" */
import { get, listen, post, Refused } from "../api.js";
import { byId, fill, html, toast } from "../dom.js";
import { noteDialog } from "../sharing/note.js";
import { showOutlooks } from "./choices.js";
import { panel, replayBar } from "./decision.js";
import { all } from "./fit.js";
import { crossOver, entriesOf, stepInList, stepOnTable } from "./keys.js";
import { newGameForm } from "./lobby.js";
import { showLog } from "./log.js";
import { meanings, piece } from "./pieces.js";
import { Pointing } from "./pointing.js";
import { magnify, popUp, putAway } from "./popups.js";
import { useIcons } from "./signs.js";
import { Surface } from "./surface.js";
import { adviserOf, privateDialog, tools } from "./tools.js";
import { whyNot, whyNumber } from "./why.js";

const MOVED_ON = 409;
const BETWEEN_BOT_MOVES_MS = 120;
/** The options wait this long for their costs and gains, so that they do not shift under the pointer. */
const OUTLOOKS_MS = 300;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/**
 * A guest's page and a recorded position's have the table too.
 * @typedef {object} Setting
 * @property {boolean} [isDesigners] Whether games can be started, saved and loaded here.
 * @property {boolean} [isPast] Whether it is only to be looked at.
 * @property {(game: any, table: Table) => void} [drawn] Is called with each new picture.
 */

/** @param {HTMLElement} element @param {Setting} setting */
export async function mount(element, setting = { isDesigners: true }) {
  const table = new Table(element, setting);
  listen("table", () => table.refresh());
  addEventListener("hashchange", () => requestAnimationFrame(() => table.surface.refit()));
  addEventListener("keydown", (event) => table.pressed(event));
  await table.refresh();
  return table;
}

class Table {
  surface = new Surface();
  isAdvising = false;
  #panel = html("section", { class: "panel", "aria-live": "polite", "aria-label": "Decision" });
  #bar = html("div", { class: "replay" });
  #log = html("section", { class: "log", "aria-label": "Log" });
  #root;
  #setting;
  #pointing;
  /** @type {Game | null} */
  #game = null;
  #version = -1;
  /** The choice before which the replay stands; null while playing. @type {number | "end" | null} */
  #stop = null;
  #shown = "";
  #isFetching = false;
  #isStale = false;
  #clickedVersion = -1;

  /** @param {HTMLElement} root @param {Setting} setting */
  constructor(root, setting) {
    this.#root = root;
    this.#setting = setting;
    this.#pointing = new Pointing(root, this.surface);
    root.addEventListener("click", (event) => this.#dropSecondClick(event), { capture: true });
    /** @type {HTMLElement} */
    const felt = this.surface.element;
    felt.addEventListener("click", (event) => this.#clicked(targetOf(event)));
    for (const type of ["mouseleave", "focusout"]) felt.addEventListener(type, () => this.#lookAt(felt));
    for (const type of ["mouseover", "focusin"]) felt.addEventListener(type, (event) => this.#lookAt(targetOf(event)));
  }

  get isReplaying() {
    return this.#stop !== null;
  }

  /** The second half of a double click must not land on whatever the first half has brought up. @param {MouseEvent} event */
  #dropSecondClick(event) {
    if (event.detail <= 1) this.#clickedVersion = this.#version;
    else if (this.#clickedVersion !== this.#version) event.stopPropagation();
  }

  /** Bots may move faster than pictures can be drawn, so requests that arrive meanwhile become one. */
  async refresh() {
    this.#isStale = true;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        const stop = this.#stop;
        const { version, game } = await get("table/picture", stop === null ? {} : { stop });
        if ((await this.#show(version, game, stop)) && this.#root.dataset.state === "waiting")
          await pause(BETWEEN_BOT_MOVES_MS);
      }
    } finally {
      this.#isFetching = false;
    }
  }

  /**
   * Says whether the picture is a new one. A slow answer to an earlier request is not.
   * @param {number} version @param {Game | null} game @param {number | "end" | null} stop
   */
  async #show(version, game, stop) {
    const shown = JSON.stringify([version, stop, game?.saveTrouble]);
    if (shown === this.#shown || version < this.#version) return false;
    [this.#version, this.#game, this.#shown] = [version, game, shown];
    putAway();
    this.#drawTools();
    if (game) this.#draw(game);
    else {
      const form = await newGameForm(() => this.refresh());
      fill(this.#root, html("div", { class: "welcome" }, html("div", {}, html("h1", {}, "New game"), form)));
    }
    return true;
  }

  /** @param {Game} game */
  #draw(game) {
    if (game.handOver !== null)
      for (const box of document.querySelectorAll("dialog")) if (box.matches(".private")) box.close();
    if (!this.surface.element.isConnected)
      fill(this.#root, this.surface.element, html("aside", {}, this.#bar, this.#panel, this.#log));
    const title = [game.title, ...game.changes].join(" + ");
    Object.assign(byId("title"), { textContent: title, title: game.summary });
    document.title = `${title} · Rulewright`;
    useIcons(game.icons);
    fill(this.#bar, this.isReplaying && replayBar(game, this));
    fill(this.#panel, panel(game, this)).classList.toggle("yours", Boolean(game.decision) || game.handOver !== null);
    showLog(this.#log, game.log, game.decision ? game.seats[game.asked ?? 0].name : undefined);
    if (game.decision && game.handOver === null) this.#addOutlooks(game.decision);
    this.#setting.drawn?.(game, this);
    this.surface.show(game);
    this.#pointing.begin(game.decision);
    const state = game.decision
      ? "asking"
      : game.asked === null
        ? "over"
        : game.handOver !== null
          ? "hand-over"
          : "waiting";
    Object.assign(this.#root.dataset, { state, version: this.#version });
  }

  /** Without them, the options can still be chosen. @param {Decision} decision */
  async #addOutlooks(decision) {
    const [list] = all(this.#panel, ".choices");
    const shown = post("table/previews", { version: this.#version }).then(
      (outlooks) => {
        showOutlooks(list, decision, outlooks);
        this.#log.scrollTop = this.#log.scrollHeight;
      },
      () => {},
    );
    await Promise.race([shown, pause(OUTLOOKS_MS)]);
    list.classList.remove("pending");
  }

  #drawTools() {
    fill(byId("table-tools"), tools(this.#game, this, this.#setting));
  }

  /** The request carries the position's version, so that a double click cannot answer the next question too. @param {string} what */
  async act(what, fields = {}) {
    if (this.#setting.isPast)
      return toast("This position is only to be looked at. Play on from here puts it on your table.");
    try {
      const { version, game } = await post(`table/${what}`, { ...fields, version: this.#version });
      // A guest's move is answered with its picture, which saves a trip across the network.
      if (game && version > this.#version && this.#stop === null) await this.#show(version, game, null);
    } catch (error) {
      if (error instanceof Error && !(error instanceof Refused && error.status === MOVED_ON))
        toast(error.message, "error");
    }
    await this.refresh();
  }

  /** @param {string} option */
  choose(option) {
    return this.act("choose", { option });
  }

  /** @param {Element} anchor @param {string} ask @param {string} name */
  whyNot(anchor, ask, name) {
    return whyNot(anchor, ask, name, this.#version);
  }

  /** @param {number | null} stop */
  replay(stop) {
    this.#stop = stop === this.#game?.stops ? "end" : stop;
    return this.refresh();
  }

  /** @param {string | null} option */
  point(option, reveals = false) {
    this.#pointing.at(option);
    if (reveals && option !== null) this.surface.reveal(this.surface.standingFor(option).slice(0, 1));
  }

  turn() {
    this.#entryOf(this.#pointing.turn())?.focus();
  }

  /** @param {string | undefined} option */
  #entryOf(option) {
    return all(this.#panel, ".option").find((one) => one.dataset.option === option);
  }

  /** @param {HTMLElement} target */
  #lookAt(target) {
    const [element, lit] = [target.closest(".piece"), target.closest(".lit")];
    magnify(element && meanings.get(element), element ?? undefined);
    const option = lit && meanings.get(lit).options[0];
    this.point(option);
    this.#entryOf(option)?.scrollIntoView({ block: "nearest" });
  }

  async hint() {
    const version = this.#version;
    this.isAdvising = true;
    this.#drawTools();
    const { option } = await post("table/hint", { version, bot: this.#game && adviserOf(this.#game) }).finally(() => {
      this.isAdvising = false;
      this.#drawTools();
    });
    if (version !== this.#version) return;
    for (const entry of all(this.#panel, ".option")) entry.classList.toggle("hinted", entry.dataset.option === option);
    this.#entryOf(option)?.focus();
  }

  /** @param {HTMLElement} target */
  #clicked(target) {
    const element = target.closest(".lit, .in-mind") ?? target.closest(".askable, button.counter, .stack.known");
    const thing = element && meanings.get(element);
    if (!element || !thing) return;
    if (element.matches(".in-mind") && this.#pointing.turned) this.choose(this.#pointing.turned);
    else if (element.matches(".stack")) this.#lookThrough(thing.pieces);
    else if (thing.why) whyNumber(element, thing);
    else if (thing.options?.length === 1) this.choose(thing.options[0]);
    else if (thing.options) {
      /** @type {HTMLElement[]} */
      const entries = thing.options.map((/** @type {string} */ option) => {
        const content = [...(this.#entryOf(option)?.children ?? [])].map((one) => one.cloneNode(true));
        return html("button", { class: "option", onclick: () => this.choose(option) }, content);
      });
      popUp(element, entries);
    } else if (thing.ask)
      this.whyNot(element, thing.ask, element.matches(".cell") ? "here" : (thing.name ?? thing.label));
  }

  /** @param {Piece[]} pieces */
  #lookThrough(pieces) {
    const row = html(
      "div",
      { class: "row" },
      pieces.map((one) => piece(one, one.shape === "chip" ? "card" : one.shape)),
    );
    for (const type of ["mouseover", "mouseleave"])
      row.addEventListener(type, (/** @type {Event} */ event) => this.#lookAt(targetOf(event)));
    privateDialog("In this pile", row);
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const [game, target, felt, { key }] = [this.#game, targetOf(event), this.surface.element, event];
    const isBusy = document.querySelector("dialog[open]") || target.matches("input, select, textarea");
    if (!game || this.#root.hidden || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    const [down, across] = [
      Number(key === "ArrowDown") - Number(key === "ArrowUp"),
      Number(key === "ArrowRight") - Number(key === "ArrowLeft"),
    ];
    if ((down || across) && felt.contains(target)) stepOnTable(felt, across, down);
    else if (down) stepInList(this.#panel, down);
    else if (across && this.isReplaying)
      this.replay(Math.min(Math.max((game.stop ?? game.stops) + across, 0), game.stops));
    else if (event.repeat) return;
    else if (key === "Enter" && felt.contains(target) && !target.matches("button")) this.#clicked(target);
    else if (key === "Escape") return magnify(null);
    else if (key === "u" && game.canUndo) this.act("undo");
    else if (key === "h" && game.canHint) this.hint();
    else if (key === "n" && !this.#setting.isPast) noteDialog(game);
    else if (key === "r") this.turn();
    else if (key === "t") crossOver(felt, this.#panel);
    else if (["+", "=", "-"].includes(key)) this.surface.zoom(key === "-" ? -1 : 1);
    else
      return entriesOf(this.#panel)
        .find((entry) => entry.dataset.key === key)
        ?.click();
    event.preventDefault();
  }
}
