// Ties the list of options to the table: their numbers, the one that is pointed at, and how a piece would lie.

/** @import { Decision } from "./types.js" */
/** @import { Surface } from "./surface.js" */
import { html } from "../dom.js";
import { numbering } from "./choices.js";
import { laid } from "./figures.js";
import { all } from "./fit.js";
import { meanings } from "./pieces.js";

export class Pointing {
  /** @type {HTMLElement} */
  #root;
  /** @type {Surface} */
  #surface;
  /** @type {Decision | null} */
  #decision = null;
  /** The option by which the piece on the chosen cell is shown turned. @type {string | undefined} */
  turned;

  /** @param {HTMLElement} root @param {Surface} surface */
  constructor(root, surface) {
    [this.#root, this.#surface] = [root, surface];
  }

  /** @param {Decision | null} decision */
  begin(decision) {
    this.#decision = decision;
    for (const tag of all(this.#surface.element, ".tag")) tag.remove();
    const numbers = numbering(decision?.options ?? []);
    for (const element of all(this.#surface.element, ".lit:not(svg, .edge, .corner)")) {
      const [first, second] = meanings.get(element).options;
      if (second === undefined && numbers.has(first)) element.append(html("kbd", { class: "tag" }, numbers.get(first)));
    }
    this.turned = this.#turns()[0];
    this.at(null);
  }

  #turns() {
    return (this.#decision?.options ?? []).filter((one) => one.picture).map((one) => one.id);
  }

  /** Gives the next way in which the piece can lie. */
  turn() {
    const turns = this.#turns();
    const next = turns[(turns.indexOf(this.turned ?? "") + 1) % turns.length];
    this.at(next ?? null);
    return next;
  }

  /** Shows an option both on the table and in the list. @param {string | null} option */
  at(option) {
    if (option !== null && this.#turns().includes(option)) this.turned = option;
    for (const one of all(this.#root, ".pointed")) one.classList.remove("pointed");
    const listed = all(this.#root, ".option").filter((one) => one.dataset.option === (option ?? this.turned));
    for (const one of [...listed, ...(option === null ? [] : this.#surface.standingFor(option))])
      one.classList.add("pointed");
    this.#showGhost();
  }

  /** The piece in hand on the cell that is pointed at, or turned on the cell that was chosen. */
  #showGhost() {
    this.#root.querySelector(".ghost")?.remove();
    const turned = this.#decision?.options.find((one) => one.id === this.turned)?.picture;
    const picture = turned ?? this.#decision?.held?.picture;
    const [cell] = all(this.#root, turned ? ".in-mind" : ".ruled .cell.pointed");
    const high = Number(cell?.parentElement?.dataset.high);
    if (picture && cell) cell.after(laid(picture, JSON.parse(cell.dataset.at ?? ""), high, "ghost"));
  }
}
