// The playing surface: the table above, and below it the area of one seat at a time.

import { fill, html } from "../dom.js";
import { columns, counters, hasOptions, seatTab } from "./areas.js";
import { fitCells, fitTable } from "./fit.js";
import { tinted } from "./icons.js";

export class Surface {
  #content = html("div", { class: "surface" });
  element = html("div", { class: "felt" }, this.#content);
  #game = null;
  #openSeat = 0;
  /** Within a game it only shrinks, so that the table does not breathe with every move. */
  #zoom;

  constructor() {
    addEventListener("resize", () => this.refit());
  }

  refit() {
    this.#zoom = undefined;
    if (this.#game) this.#draw();
  }

  show(game) {
    const [before, own] = [this.#game, game.people.includes(game.asked) ? game.asked : (game.people[0] ?? 0)];
    if (before?.title !== game.title || before.seats.length !== game.seats.length || !game.stops) this.#zoom = undefined;
    if (game.decision || !before || this.#openSeat >= game.seats.length) {
      const lit = [own, ...game.seats.keys()].find((seat) => hasOptions(game.seats[seat].columns));
      this.#openSeat = lit ?? own;
    }
    this.#game = game;
    this.#draw();
    this.#bringOptionsIntoView();
  }

  #draw() {
    const [game, scrolled] = [this.#game, this.element.scrollTop];
    const seat = game.seats[this.#openSeat];
    const open = (number) => () => {
      this.#openSeat = number;
      this.#draw();
      this.#content.lastElementChild.scrollIntoView({ block: "nearest" });
    };
    const phases = html("strong", {}, game.phases.join(" › "));
    fill(
      this.#content,
      html("div", { class: "status" }, phases, counters(game.table.counters)),
      columns(game.table.columns),
      html("div", { class: "seats" }, game.seats.map((_, n) => seatTab(game, n, n === this.#openSeat, open(n)))),
      html("div", { class: "mat", style: tinted(seat.colour) }, counters(seat.counters), columns(seat.columns)),
    );
    if (!this.element.clientHeight) return;
    fitCells(this.#content);
    this.#zoom = fitTable(this.element, this.#content, this.#zoom);
    this.element.scrollTop = scrolled;
  }

  #bringOptionsIntoView() {
    const lit = [...this.#content.querySelectorAll(".lit")];
    for (const one of [lit.at(-1), lit[0]]) one?.scrollIntoView({ block: "nearest" });
  }

  /** The things on the table that stand for an option. */
  standingFor(option) {
    return [...this.#content.querySelectorAll(".lit")].filter((one) => JSON.parse(one.dataset.options).includes(option));
  }
}
