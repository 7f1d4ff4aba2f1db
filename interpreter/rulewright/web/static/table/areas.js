// The table and the seats: their counters, zones and boards.

import { html } from "../dom.js";
import { board } from "./boards.js";
import { seatBadge, sign, tinted } from "./icons.js";
import { marked, meanings, piece } from "./pieces.js";

const LONGEST_UNBROKEN = { row: 5, heap: 3 };

/** `head` goes at the top of the last column, which is seldom the tallest. */
export function columns(list, head) {
  const column = (areas, n) => {
    const hasPlane = areas.some((one) => one.cells && one.arrangement !== "sequence");
    return html("div", { class: `column ${hasPlane ? "fixed" : ""}` }, n === list.length - 1 && head, areas.map(area));
  };
  return html("div", { class: "columns" }, list.length ? list.map(column) : head);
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

/** A deck is drawn as its size, with its top card if that is face up. If its cards are known, a click opens it. */
function stack(thing) {
  const [top, isKnown] = [thing.pieces.at(-1), thing.pieces.some((one) => !one.isHidden)];
  const attributes = { class: `stack ${isKnown ? "known" : ""}`, style: tinted(thing.colour), title: isKnown && "Look through" };
  const element = html(isKnown ? "button" : "div", attributes, String(thing.size));
  meanings.set(element, thing);
  const sort = top.sort === thing.key ? null : top.sort;
  return [element, !top.isHidden && thing.pieces.some((one) => one.isHidden) && piece({ ...top, sort, count: 1 })];
}

/** The counters of one `by` variable share a label, and their signs tell them apart. */
export function counters(list, isBrief = false) {
  const counter = (thing) => {
    const label = !isBrief && !thing.family && html("small", {}, thing.label);
    const value = [thing.sign && sign(thing.sign), html("b", {}, thing.value), thing.seats?.map(seatBadge)];
    const element = html(isBrief ? "span" : "button", { class: `counter ${thing.isPassing ? "passing" : ""}`, title: thing.label }, value, label);
    meanings.set(element, thing);
    return element;
  };
  if (isBrief) return html("div", { class: "counters" }, list.filter((one) => one.sign).map(counter));
  const family = (all) => (all[0].family ? html("span", { class: "family" }, html("small", {}, all[0].family), all.map(counter)) : all.map(counter));
  return html("div", { class: "counters" }, [...Map.groupBy(list, (one) => one.why.name).values()].map(family));
}
