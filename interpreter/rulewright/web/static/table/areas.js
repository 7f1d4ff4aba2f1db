// The table and the seats: their counters, zones and boards.

import { html } from "../dom.js";
import { board } from "./boards.js";
import { seatBadge, sign, tinted } from "./icons.js";
import { marked, meanings, piece } from "./pieces.js";

const LONGEST_UNBROKEN = { row: 5, heap: 3 };

export function columns(list) {
  const column = (areas) => {
    const hasPlane = areas.some((one) => one.cells && one.shape !== "track");
    return html("div", { class: `column ${hasPlane ? "fixed" : ""}` }, areas.map(area));
  };
  return html("div", { class: "columns" }, list.map(column));
}

function area(thing) {
  const content = thing.cells ? board(thing) : html("div", { class: "piles" }, thing.piles.map(pile));
  const isEmpty = thing.piles?.every((one) => !one.size && !one.options);
  const attributes = { class: `area ${isEmpty ? "empty" : ""}`, "data-area": thing.id };
  return marked(html("section", attributes, html("h3", {}, thing.label), !isEmpty && content), thing);
}

function pile(thing) {
  const content = thing.isStack && thing.size ? stack(thing) : thing.pieces.map((one) => piece(one));
  const isUnbroken = thing.pieces.length <= (thing.isRow ? LONGEST_UNBROKEN.row : LONGEST_UNBROKEN.heap);
  const key = thing.key && html("small", { class: "key" }, thing.key);
  return marked(html("div", { class: `pile ${thing.key ? "keyed" : ""}` }, key, html("div", { class: `row ${isUnbroken ? "unbroken" : ""}` }, content)), thing);
}

/** A deck is its size. One whose cards are known opens on a click, and one with a turned-up top shows that. */
function stack(thing) {
  const [top, isKnown] = [thing.pieces.at(-1), thing.pieces.some((one) => !one.isHidden)];
  const attributes = { class: `stack ${isKnown ? "known" : ""}`, style: tinted(thing.colour), title: isKnown && "Look through" };
  const element = html(isKnown ? "button" : "div", attributes, String(thing.size));
  meanings.set(element, thing);
  return [element, !top.isHidden && thing.pieces.some((one) => one.isHidden) && piece({ ...top, count: 1 })];
}

export function counters(list, isBrief = false) {
  const counter = (thing) => {
    const label = (!isBrief || !thing.sign) && html("small", {}, thing.label);
    const value = [thing.sign && sign(thing.sign), html("b", {}, thing.value), thing.seats?.map(seatBadge)];
    const element = html(isBrief ? "span" : "button", { class: "counter", title: thing.label }, value, label);
    meanings.set(element, thing);
    return element;
  };
  return html("div", { class: "counters" }, list.filter((one) => !isBrief || one.sign).map(counter));
}

export const hasOptions = (thing) =>
  typeof thing === "object" && thing !== null && ("options" in thing || Object.values(thing).some(hasOptions));

export function seatTab(game, seat, isOpen, open) {
  const [thing, total] = [game.seats[seat], game.score.totals[seat]];
  const playedBy = game.playedBy[seat] ?? "automaton";
  const role = playedBy !== "human" ? playedBy : game.people.length === 1 && game.people[0] === seat ? "you" : "";
  const heading = html(
    "div",
    { class: "who" },
    seatBadge(thing),
    html("strong", {}, thing.name),
    html("small", {}, role),
    game.turn === seat && html("em", {}, "turn"),
    total && html("span", { class: "total", title: "The score if the game ended now" }, points(total)),
  );
  const classes = `seat ${!isOpen && hasOptions(thing.columns) ? "has-options" : ""}`;
  const attributes = { class: classes, "aria-pressed": String(isOpen), style: tinted(thing.colour), onclick: open };
  return html("button", attributes, heading, counters(thing.counters, true));
}

export const points = ({ points: known, isPartial }) => `${known}${isPartial ? "+?" : ""}`;
