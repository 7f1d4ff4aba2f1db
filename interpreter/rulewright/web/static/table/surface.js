// The playing surface: what all share, with the other seats' areas below it; and under that, the viewer's own area.

/** @import { Game } from "./types.js" */
import { fill, html } from "../dom.js";
import { counters, redraw, showColumns } from "./areas.js";
import { all, fitNetworks, fitPanes, fitSheet, LOOSEST } from "./fit.js";
import { panByDragging, reveal } from "./panning.js";
import { meanings } from "./pieces.js";
import { seatBar, summary } from "./seats.js";

const CLOSER = [1, 1.01, 1.25, 1.5, 2];
const PHONE = matchMedia("(max-width: 700px)");

/** @param {string} name @param {string} label */
function pane(name, label) {
  const content = html("div", { class: `${name} columns` });
  const frame = html("div", { class: `pane ${name}-pane`, role: "region", "aria-label": label }, content);
  panByDragging(frame);
  return { frame, content };
}

export class Surface {
  #head = html("div", { class: "head" });
  #shared = pane("shared", "The shared table");
  #rivals = html("div", { class: "rivals" });
  #bar = html("div", { class: "own-bar" });
  #own = pane("mat", "Your area");
  element = html("div", { class: "felt" }, this.#head, this.#shared.frame, this.#bar, this.#own.frame);
  /** @type {Game | null} */
  #game = null;
  /** Within a phase the table only gets tighter, so that it does not change with every move. */
  #fitted = LOOSEST;
  #closer = 0;

  constructor() {
    this.#shared.frame.append(this.#rivals);
    addEventListener("resize", () => this.refit());
  }

  refit() {
    this.#fitted = LOOSEST;
    this.#fit();
  }

  /** The first step closer unfolds every piece, and the others enlarge. @param {number} steps */
  zoom(steps) {
    this.#closer = Math.min(Math.max(this.#closer + steps, 0), CLOSER.length - 1);
    this.#fit();
  }

  /** @param {Game} game */
  show(game) {
    const before = this.#game;
    const isOther = before?.title !== game.title || before.seats.length !== game.seats.length;
    if (isOther || !game.stops || String(before.phases) !== String(game.phases)) this.#fitted = LOOSEST;
    this.#game = game;
    this.#layOut(game);
    this.#fit();
    if (!game.decision) return;
    // Each decision begins from the main board, unless its options lie elsewhere.
    if (!this.#closer) for (const { frame } of [this.#shared, this.#own]) frame.scrollTo(0, 0);
    const own = new Set(game.decision.options.filter((one) => !one.isAnyTime).map((one) => one.id));
    this.reveal(
      all(this.element, ".lit").filter((one) =>
        meanings.get(one).options.some((/** @type {string} */ id) => own.has(id)),
      ),
    );
  }

  /** @param {Element[]} elements */
  reveal(elements) {
    for (const frame of PHONE.matches ? [this.element] : [this.#shared.frame, this.#own.frame]) reveal(frame, elements);
  }

  #fit() {
    if (!this.#game || !this.element.clientHeight) return;
    if (PHONE.matches) fitSheet([this.#shared, this.#own], CLOSER[this.#closer]);
    else this.#fitted = fitPanes(this.#shared, this.#own, this.#fitted, CLOSER[this.#closer]);
    fitNetworks(this.#rivals);
  }

  /** @param {Game} game */
  #layOut(game) {
    const own = game.people.find((seat) => seat === game.asked) ?? game.people[0] ?? 0;
    const others = game.seats.map((_, n) => (own + n) % game.seats.length).slice(1);
    redraw(this.#rivals, others, () =>
      html("section", { class: "mat" }, html("div"), html("div", { class: "columns" })),
    );
    const mats = [...this.#rivals.children];
    for (const [n, seat] of others.entries()) {
      fill(mats[n].children[0], seatBar(game, seat));
      showColumns(mats[n].children[1], game.seats[seat].columns);
    }
    /** @param {string} label @param {string} title @param {() => void} onclick */
    const button = (label, title, onclick) => html("button", { title, "aria-label": title, onclick }, label);
    const view = [
      button("⌂", "Back to the main board", () => this.reveal([this.#shared.content])),
      button("−", "Zoom out (-)", () => this.zoom(-1)),
      button("+", "Zoom in (+)", () => this.zoom(1)),
    ];
    for (const [seat, { colour }] of game.seats.entries()) this.element.style.setProperty(`--seat-${seat}`, colour);
    fill(
      this.#head,
      html(
        "div",
        { class: "seats" },
        others.map((seat, n) => summary(game, seat, () => this.reveal([mats[n]]))),
      ),
      html("div", { class: "status" }, html("strong", {}, game.phases.join(" › ")), counters(game.table.counters)),
    );
    showColumns(this.#shared.content, game.table.columns);
    fill(this.#bar, seatBar(game, own), html("span", { class: "view" }, view));
    showColumns(this.#own.content, game.seats[own].columns);
  }

  /** The things on the table that stand for an option. @param {string} option */
  standingFor(option) {
    return all(this.element, ".lit").filter((one) => meanings.get(one).options.includes(option));
  }
}
