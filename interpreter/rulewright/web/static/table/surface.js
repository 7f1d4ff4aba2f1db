// The playing surface: the table above and one seat's area below, or, where both do not fit, one of them at a time.

import { fill, html } from "../dom.js";
import { columns, counters } from "./areas.js";
import { fitMosaics, fitNetworks, fitTable, scrolls } from "./fit.js";
import { tinted } from "./icons.js";
import { optionsIn, seatTab, tableTab } from "./tabs.js";

export class Surface {
  #content = html("div", { class: "surface" });
  element = html("div", { class: "felt" }, this.#content);
  #game = null;
  #openSeat = 0;
  /** Within a game the zoom only shrinks and a paged layout stays paged, so that the table does not resize with every move. */
  #zoom;
  #isPaged = false;
  #isTableOpen = true;

  constructor() {
    addEventListener("resize", () => this.refit());
  }

  refit() {
    [this.#zoom, this.#isPaged] = [undefined, false];
    if (this.#game) this.#draw();
  }

  show(game) {
    const before = this.#game;
    const isNew = before?.title !== game.title || before.seats.length !== game.seats.length || !game.stops;
    if (isNew) [this.#zoom, this.#isPaged, this.#isTableOpen] = [undefined, false, true];
    if (game.decision || isNew) this.#turnToOptions(game);
    this.#game = game;
    this.#draw();
    const lit = [...this.#content.querySelectorAll(".lit")];
    for (const one of [lit.at(-1), lit[0]]) one?.scrollIntoView({ block: "nearest" });
  }

  /** Opens whatever holds the most options. With none on the table, the page stays as it is. */
  #turnToOptions(game) {
    const own = game.people.includes(game.asked) ? game.asked : (game.people[0] ?? 0);
    const count = (holder) => optionsIn(holder.columns).size;
    this.#openSeat = [...game.seats.keys()].reduce((best, n) => (count(game.seats[n]) > count(game.seats[best]) ? n : best), own);
    const [shared, seated] = [count(game.table), count(game.seats[this.#openSeat])];
    if (shared !== seated) this.#isTableOpen = shared > seated;
  }

  #draw() {
    const scrolled = this.element.scrollTop;
    this.#layOut();
    if (!this.element.clientHeight) return;
    this.#fit();
    if (!this.#isPaged && scrolls(this.element) && this.#hasTwoPages()) {
      [this.#zoom, this.#isPaged] = [undefined, true];
      // The other page goes first, so that turning to it does not change the zoom.
      for (const isTableOpen of [!this.#isTableOpen, this.#isTableOpen]) {
        this.#isTableOpen = isTableOpen;
        this.#layOut();
        this.#fit();
      }
    }
    this.element.scrollTop = scrolled;
  }

  #hasTwoPages() {
    return [this.#game.table, this.#game.seats[this.#openSeat]].every((holder) => holder.columns.flat().length);
  }

  #fit() {
    const before = this.#content.style.zoom;
    fitMosaics(this.#content);
    fitNetworks(this.#content);
    this.#zoom = fitTable(this.element, this.#content, this.#zoom);
    // Lines may break elsewhere at another zoom.
    if (this.#content.style.zoom !== before) fitNetworks(this.#content);
  }

  #layOut() {
    const [game, isPaged] = [this.#game, this.#isPaged];
    const [seat, showsMat] = [game.seats[this.#openSeat], !(isPaged && this.#isTableOpen)];
    const open = (number) => () => {
      [this.#openSeat, this.#isTableOpen] = [number ?? this.#openSeat, number === null];
      this.#draw();
    };
    const tabs = game.seats.map((_, n) => seatTab(game, n, showsMat && n === this.#openSeat, open(n)));
    fill(
      this.#content,
      html("div", { class: "status" }, html("strong", {}, game.phases.join(" › ")), counters(game.table.counters)),
      !isPaged && columns(game.table.columns),
      html("div", { class: "seats" }, isPaged && tableTab(game, !showsMat, open(null)), tabs),
      showsMat
        ? html("div", { class: "mat", style: tinted(seat.colour) }, columns(seat.columns, counters(seat.counters)))
        : html("div", { class: "shared" }, columns(game.table.columns)),
    );
  }

  /** Turns between the table and a seat's area, where they are pages. */
  turnPage() {
    if (!this.#isPaged) return;
    this.#isTableOpen = !this.#isTableOpen;
    this.#draw();
  }

  /** The things on the table that stand for an option. */
  standingFor(option) {
    return [...this.#content.querySelectorAll(".lit")].filter((one) => JSON.parse(one.dataset.options).includes(option));
  }
}
