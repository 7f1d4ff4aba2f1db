// The table tab: fetches the picture, and turns clicks and keys into requests.

import { get, listen, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { noteDialog } from "../sharing/note.js";
import { panel, replayBar } from "./decision.js";
import { laid } from "./figures.js";
import { loadDialog, newGameDialog, newGameForm, saveDialog } from "./lobby.js";
import { showLog } from "./log.js";
import { meanings, piece } from "./pieces.js";
import { magnify, popUp, putAway } from "./popups.js";
import { scoreSheet } from "./scores.js";
import { Surface } from "./surface.js";
import { whyNot, whyNumber } from "./why.js";

const MOVED_ON = 409;
const BETWEEN_BOT_MOVES_MS = 120;

/** One that shows a person's view, and so is closed at a hand-over. */
const privateDialog = (...content) => dialog(...content).classList.add("private");

/**
 * A guest's page and a recorded position's have the table too.
 * @typedef {object} Setting
 * @property {boolean} [isDesigners] Whether games can be started, saved and loaded here.
 * @property {boolean} [isPast] Whether it is only to be looked at.
 * @property {(game: any, table: any) => void} [drawn] Is called with each new picture.
 * @param {HTMLElement} element @param {Setting} setting
 */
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
  #panel = html("section", { class: "panel", "aria-live": "polite", "aria-label": "Decision" });
  #bar = html("div", { class: "replay" });
  #log = html("section", { class: "log", "aria-label": "Log" });
  #root;
  #setting;
  #game = null;
  #version = null;
  /** The choice before which the replay stands, or "end"; null while playing. */
  #stop = null;
  #shown = null;
  #isFetching = false;
  #isStale = false;
  #clickedVersion = null;

  constructor(root, setting) {
    [this.#root, this.#setting] = [root, setting];
    root.addEventListener("click", (event) => this.#dropSecondClick(event), { capture: true });
    const felt = this.surface.element;
    felt.addEventListener("click", (event) => this.#clicked(event.target));
    felt.addEventListener("mouseleave", () => {
      magnify(null);
      this.point(null);
    });
    felt.addEventListener("mouseover", ({ target }) => {
      const element = target.closest(".piece");
      magnify(meanings.get(element), element);
      this.point(meanings.get(target.closest(".lit"))?.options[0] ?? null);
    });
  }

  /** The second half of a double click must not land on whatever the first half has brought up. */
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
        if (!(await this.#show(version, game, stop))) continue;
        if (this.#root.dataset.state === "waiting") await new Promise((resolve) => setTimeout(resolve, BETWEEN_BOT_MOVES_MS));
      }
    } finally {
      this.#isFetching = false;
    }
  }

  /** Says whether the picture is a new one. A slow answer to an earlier request is not. */
  async #show(version, game, stop) {
    const shown = JSON.stringify([version, stop, game?.saveTrouble]);
    if (shown === this.#shown || version < this.#version) return false;
    [this.#version, this.#game, this.#shown] = [version, game, shown];
    await this.#draw();
    return true;
  }

  async #draw() {
    const game = this.#game;
    putAway();
    if (game && game.handOver !== null) for (const box of document.querySelectorAll("dialog.private")) box.close();
    this.#drawTools();
    if (!game) {
      const form = await newGameForm(() => this.refresh());
      fill(this.#root, html("div", { class: "welcome" }, html("div", {}, html("h1", {}, "New game"), form)));
      return;
    }
    if (!this.surface.element.isConnected) {
      fill(this.#root, this.surface.element, html("aside", {}, this.#bar, this.#panel, this.#log));
    }
    const title = [game.title, ...game.changes].join(" + ");
    Object.assign(document.getElementById("title"), { textContent: title, title: game.summary });
    document.title = `${title} · Rulewright`;
    fill(this.#bar, this.#stop !== null && replayBar(game, this));
    fill(this.#panel, panel(game, this)).classList.toggle("yours", Boolean(game.decision) || game.handOver !== null);
    showLog(this.#log, game.log);
    this.#setting.drawn?.(game, this);
    this.surface.show(game);
    const state = game.decision ? "asking" : game.asked === null ? "over" : game.handOver !== null ? "hand-over" : "waiting";
    Object.assign(this.#root.dataset, { state, version: this.#version });
  }

  #drawTools() {
    const [game, { isDesigners, isPast }] = [this.#game, this.#setting];
    const plays = isDesigners || (!isPast && game.people.length > 0);
    const tool = (label, isEnabled, onclick, title) => html("button", { disabled: !isEnabled, onclick, title }, label);
    const note = html("p", { class: "faint" }, "Before the end, a line that depends on something hidden shows ?.");
    fill(
      document.getElementById("table-tools"),
      plays && tool("Undo", game?.canUndo, () => this.act("undo"), "Take back your last choice, if nothing has been revealed since (U)"),
      plays && game?.hasHints !== false && tool("Hint", game?.canHint, ({ currentTarget }) => this.#hint(currentTarget), "What a bot would do, knowing only what you know (H)"),
      tool("Scores", game?.score.lines.length, () => privateDialog("Scores", scoreSheet(game), note)),
      tool("Replay", game?.stops, () => this.replay(this.#stop === null ? 0 : null), "Step through the game so far"),
      !isPast && tool("Note", game, () => noteDialog(game), "Leave the designer a note about this position (N)"),
      isDesigners && [
        tool("Save", game, () => saveDialog(game.title)),
        tool("Load", true, loadDialog),
        tool("New game", game, () => newGameDialog(game.playedBy)),
      ],
    );
  }

  /** The request carries the position's version, so that a double click cannot answer the next question too. */
  async act(what, fields = {}) {
    if (this.#setting.isPast) return toast("This position is only to be looked at. Play on from here puts it on your table.");
    try {
      const { version, game } = await post(`table/${what}`, { ...fields, version: this.#version });
      // A guest's move is answered with its picture, which saves a trip across the network.
      if (game && version > this.#version && this.#stop === null) await this.#show(version, game, null);
    } catch (error) {
      if (error.status !== MOVED_ON) toast(error.message, "error");
    }
    await this.refresh();
  }

  choose(option) {
    return this.act("choose", { option });
  }

  whyNot(anchor, ask, name) {
    return whyNot(anchor, ask, name, this.#version);
  }

  replay(stop) {
    this.#stop = stop === this.#game.stops ? "end" : stop;
    return this.refresh();
  }

  /** Shows on the table what an entry of the list stands for. */
  point(option) {
    for (const one of this.#root.querySelectorAll(".pointed")) one.classList.remove("pointed");
    for (const one of option === null ? [] : this.surface.standingFor(option)) one.classList.add("pointed");
    this.#preview(option);
  }

  /** Shows how the piece in hand would lie: on the cell that is pointed at, or turned on the cell that was chosen. */
  #preview(option) {
    this.#root.querySelector(".ghost")?.remove();
    const decision = this.#game?.decision;
    const turned = decision?.options.find((one) => one.id === option)?.picture;
    const [picture, cell] = [turned ?? decision?.held?.picture, this.#root.querySelector(turned ? ".in-mind" : ".ruled .cell.pointed")];
    if (picture && cell) cell.after(laid(picture, JSON.parse(cell.dataset.at), "ghost"));
  }

  async #hint(button) {
    const version = this.#version;
    Object.assign(button ?? {}, { disabled: true, textContent: "Thinking…" });
    const { option } = await post("table/hint", { version }).finally(() => this.#drawTools());
    if (version !== this.#version) return;
    for (const entry of this.#panel.querySelectorAll(".option")) {
      entry.classList.toggle("hinted", entry.dataset.option === option);
      if (entry.dataset.option === option) entry.focus();
    }
    this.surface.standingFor(option)[0]?.scrollIntoView({ block: "nearest" });
  }

  #clicked(target) {
    const element = target.closest(".lit") ?? target.closest(".askable, button.counter, .stack.known");
    const thing = meanings.get(element);
    if (!thing) return;
    if (element.matches(".stack")) privateDialog("In this pile", html("div", { class: "row" }, thing.pieces.map((one) => piece(one))));
    else if (thing.why) whyNumber(element, thing);
    else if (!thing.options) this.whyNot(element, thing.ask, thing.name ?? thing.label);
    else if (thing.options.length === 1) this.choose(thing.options[0]);
    else {
      const options = this.#game.decision.options.filter((one) => thing.options.includes(one.id));
      popUp(element, options.map((one) => html("button", { class: "option", onclick: () => this.choose(one.id) }, one.label)));
    }
  }

  pressed(event) {
    const isBusy = document.querySelector("dialog[open]") || event.target.matches("input, select, textarea");
    if (!this.#game || this.#root.hidden || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    const entries = [...this.#panel.querySelectorAll(".option, .missing, .primary")];
    const [step, turn] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], { ArrowRight: 1, ArrowLeft: -1 }[event.key]];
    if (step) entries.at((Math.max(entries.indexOf(document.activeElement), step > 0 ? -1 : 0) + step) % entries.length)?.focus();
    else if (turn && this.#stop !== null) {
      this.replay(Math.min(Math.max((this.#game.stop ?? this.#game.stops) + turn, 0), this.#game.stops));
    } else if (event.repeat) return;
    else if (event.key === "u" && this.#game.canUndo) this.act("undo");
    else if (event.key === "h" && this.#game.canHint) this.#hint();
    else if (event.key === "n" && !this.#setting.isPast) noteDialog(this.#game);
    else if (event.key === "t") this.surface.turnPage();
    else return entries.find((entry) => entry.dataset.key === event.key)?.click();
    event.preventDefault();
  }
}
