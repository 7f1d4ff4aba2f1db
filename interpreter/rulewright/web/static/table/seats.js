// A seat's area, and the summary that keeps its score and resources in sight.

/** @import { Game } from "./types.js" */
import { html } from "../dom.js";
import { briefCounters, counters } from "./areas.js";
import { marked } from "./pieces.js";
import { points } from "./scores.js";
import { seatBadge, tinted } from "./signs.js";

/** @param {Game} game @param {number} seat */
function who(game, seat) {
  const [thing, total] = [game.seats[seat], game.score.totals[seat]];
  const playedBy = game.playedBy[seat] ?? "automaton";
  const isOwn = game.people.length === 1 && game.people[0] === seat;
  const role = game.names?.[seat] || (playedBy !== "human" ? playedBy : isOwn && "you");
  return html(
    "span",
    { class: "who" },
    seatBadge(thing),
    html("strong", {}, thing.name),
    thing.team && html("span", { class: "team" }, thing.team),
    role && html("small", {}, role),
    game.turn === seat && html("em", {}, "turn"),
    total && html("span", { class: "total", title: "The score if the game ended now" }, points(total)),
  );
}

/** @param {Game} game @param {number} seat @param {() => void} show Brings the seat's area into view. */
export function summary(game, seat, show) {
  const thing = game.seats[seat];
  const attributes = {
    class: "seat",
    style: tinted(thing.colour),
    onclick: !thing.options && show,
    title: "Show this seat's area",
  };
  return marked(html("button", attributes, who(game, seat), briefCounters(thing.counters)), thing);
}

/** @param {Game} game @param {number} seat */
export function seatBar(game, seat) {
  const thing = game.seats[seat];
  return html(
    "div",
    { class: "seat-bar", style: tinted(thing.colour) },
    marked(who(game, seat), thing),
    counters(thing.counters),
  );
}
