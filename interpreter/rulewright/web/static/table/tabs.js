// The tabs that open a seat's area, or the table. One that is closed says how many options lie behind it.

import { html } from "../dom.js";
import { counters } from "./areas.js";
import { seatBadge, tinted } from "./icons.js";
import { points } from "./scores.js";

export function optionsIn(thing, found = new Set()) {
  if (typeof thing !== "object" || thing === null) return found;
  for (const option of thing.options ?? []) found.add(option);
  for (const part of Object.values(thing)) optionsIn(part, found);
  return found;
}

function tab(holder, isOpen, attributes, heading, ...rest) {
  const count = isOpen ? 0 : optionsIn(holder.columns).size;
  const waiting = count > 0 && html("mark", {}, `${count} ${count === 1 ? "option" : "options"}`);
  return html("button", { ...attributes, "aria-pressed": String(isOpen) }, html("div", { class: "who" }, heading, waiting), rest);
}

export function tableTab(game, isOpen, onclick) {
  const attributes = { class: "seat common", title: "What everyone shares (T)", onclick };
  return tab(game.table, isOpen, attributes, html("strong", {}, "Shared"));
}

export function seatTab(game, seat, isOpen, onclick) {
  const [thing, total] = [game.seats[seat], game.score.totals[seat]];
  const playedBy = game.playedBy[seat] ?? "automaton";
  const role = playedBy !== "human" ? playedBy : game.people.length === 1 && game.people[0] === seat ? "you" : "";
  const heading = [
    seatBadge(thing),
    html("strong", {}, thing.name),
    thing.team && html("span", { class: "team" }, thing.team),
    html("small", {}, game.names?.[seat] || role),
    game.turn === seat && html("em", {}, "turn"),
    total && html("span", { class: "total", title: "The score if the game ended now" }, points(total)),
  ];
  return tab(thing, isOpen, { class: "seat", style: tinted(thing.colour), onclick }, heading, counters(thing.counters, true));
}
